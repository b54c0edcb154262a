package hunch.app.store;

import hunch.app.model.StorageProblem;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows which stored games cannot be read. Only a replay of them all can tell, so the answer is kept. */
final class UnreadableGames {
    private final DataFolder folder;
    private final Path file;
    private @Nullable List<String> tokens;
    private boolean counted;
    private boolean logged;

    UnreadableGames(DataFolder folder, Path file) {
        this.folder = folder;
        this.file = file;
    }

    /** As SQL literals. Ids would not do, since a merge changes them. */
    List<String> tokens(Database database) {
        if (tokens == null) {
            tokens = database.read(UnreadableGames::find);
        }
        return tokens;
    }

    void forget() {
        tokens = null;
    }

    void report(int games) {
        folder.report(new StorageProblem(StorageProblem.Kind.SKIPPED, file, games));
    }

    /** Asks a query. The first bad row that one meets has them all counted, so that one notice says it all. */
    <T> T watch(Sql sql, Database.Query<T> query) throws SQLException {
        int before = sql.skipped();
        T answer = query.ask(sql);
        if (!counted && sql.skipped() > before) {
            counted = true;
            tokens = find(sql);
            report(Math.max(1, tokens.size()));
        }
        // A bug in a reader looks just like a bad row, and only the trace tells them apart.
        if (!logged && sql.firstRefusal().isPresent()) {
            logged = true;
            folder.log(
                    "A row of " + file.getFileName() + " cannot be read",
                    sql.firstRefusal().get());
        }
        return answer;
    }

    private static List<String> find(Sql sql) throws SQLException {
        var found = new ArrayList<String>();
        for (Table table : Tables.GAMES) {
            found.addAll(table.unreadableTokens(sql));
        }
        return found;
    }
}
