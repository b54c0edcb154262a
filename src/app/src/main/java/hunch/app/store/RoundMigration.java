package hunch.app.store;

import java.sql.SQLException;

/** Moves the rounds of format 2 into their own table. One that cannot be read moves too, and stays unreadable. */
final class RoundMigration {
    // A round whose detail is lost keeps the hash as its list's, which is then found missing.
    private static final String COPY = """
            INSERT INTO round (
                id, token, player, saved, sequence, state, begun_as, origin, game, host, low, high, word_list, allowed,
                secret, seed, moves, hinted, day, match_secrets, match_played, match_won, list_name,
                task_code, task_index, task_rounds, task_help, task_pupil, edition)
            SELECT id, token, player, saved, coalesce(unixepoch(saved), 0) * 1000, state, origin, origin, game, host,
                iif(game = 'number', low, NULL), iif(game = 'number', high, NULL), nullif(detail, ''), allowed,
                secret, coalesce(seed, 0), moves, coalesce(hinted, 0), day, match_secrets, match_played, match_won,
                list_name, task_code, task_index, task_rounds, task_help,
                iif(task_code IS NULL, NULL, coalesce(
                    (SELECT text FROM shelf WHERE shelf.player = play.player AND key = 'pupil/' || task_code),
                    (SELECT name FROM player WHERE id = play.player),
                    '')),
                iif(game = 'word', 0, NULL)
            FROM play WHERE game <> 'lotto';
            CREATE INDEX round_by_detail ON round (word_list)""";

    private RoundMigration() {}

    static void run(Sql sql) throws SQLException {
        sql.execute(COPY);
        for (String hash : sql.texts("SELECT hash FROM detail")) {
            for (String detail : sql.texts("SELECT text FROM detail WHERE hash = ?", hash)) {
                if (WordLists.hash(detail).equals(hash)) {
                    split(sql, hash, detail);
                }
            }
        }
        sql.execute("DROP INDEX round_by_detail");
        RoundWriter.regrade(sql);
    }

    // A detail was an alphabet and, for an own word list, a space and its words.
    private static void split(Sql sql, String hash, String detail) throws SQLException {
        String[] parts = detail.split(" ", 2);
        String list = null;
        if (parts.length == 2) {
            WordLists.keep(sql, parts[1]);
            list = WordLists.hash(parts[1]);
        }
        sql.update("UPDATE round SET alphabet = ?, word_list = ? WHERE word_list = ?", parts[0], list, hash);
    }
}
