package hunch.app.store;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.HexFormat;

/** What a scale's ends do not say, such as a word list. It is stored once, under its hash, however many rounds use it. */
final class Details {
    private static final int HASH_BYTES = 12;

    private Details() {}

    /** Empty for no detail. */
    static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return text.isEmpty() ? "" : HexFormat.of().formatHex(digest, 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }

    /** Also mends a damaged copy. */
    static void keep(Sql sql, String text) throws SQLException {
        if (!text.isEmpty()) {
            sql.update(
                    "INSERT INTO detail VALUES (?, ?) ON CONFLICT DO UPDATE SET text = ?2 WHERE text <> ?2",
                    hash(text),
                    text);
        }
    }

    /** Throws a runtime exception if it is missing or changed, which would turn old guesses into other words. */
    static String text(Sql sql, String hash) throws SQLException {
        return hash.isEmpty()
                ? ""
                : sql.texts("SELECT text FROM detail WHERE hash = ?", hash).stream()
                        .filter(text -> hash(text).equals(hash))
                        .findFirst()
                        .orElseThrow();
    }

    static void dropUnused(Sql sql) throws SQLException {
        sql.execute("DELETE FROM detail WHERE hash NOT IN (SELECT detail FROM play)");
    }
}
