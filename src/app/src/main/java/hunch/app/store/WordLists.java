package hunch.app.store;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** The own word lists that rounds were played on. Each is stored once, under its hash, so that rounds outlive its file. */
final class WordLists {
    static final Table TABLE = Table.shared("word_list", "hash TEXT PRIMARY KEY, words TEXT NOT NULL")
            .exportedWhere("hash IN (SELECT word_list FROM round WHERE player = ?)")
            .checkedBy(WordLists::read)
            .onConflict("DO UPDATE SET words = excluded.words WHERE words <> excluded.words");

    private static final int HASH_BYTES = 12;

    private WordLists() {}

    static String hash(String words) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(words.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(digest, 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }

    /** Also mends a damaged copy. */
    static void keep(Sql sql, String words) throws SQLException {
        TABLE.merge(sql, 0, Map.of("hash", hash(words), "words", words));
    }

    /** Throws {@link IllegalArgumentException} if the list is missing or changed. */
    static String words(Sql sql, String hash) throws SQLException {
        return sql.select("SELECT * FROM word_list WHERE hash = ?", List.of(hash), WordLists::read).stream()
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No word list " + hash));
    }

    static void dropUnused(Sql sql) throws SQLException {
        sql.execute("DELETE FROM word_list WHERE hash NOT IN (SELECT word_list FROM round WHERE word_list NOTNULL)");
    }

    // A changed list would turn old guesses into other words.
    private static String read(ResultSet row) throws SQLException {
        String words = row.getString("words");
        if (!hash(words).equals(row.getString("hash"))) {
            throw new IllegalArgumentException("The words do not fit their hash");
        }
        return words;
    }
}
