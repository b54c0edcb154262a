package hunch.app.store;

import hunch.app.model.StorageProblem;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One table of the history, declared once. Creating, migrating, exporting, merging, erasing and salvaging all follow
 * from the declaration. Each is listed in {@link Tables}.
 */
final class Table {
    /** Adds a row from a player's file, and returns whether that changed anything. */
    interface Merger {
        boolean merge(Sql sql, Map<String, Object> row) throws SQLException;
    }

    /** Stores what format 2 kept in a player's settings, and takes it out of the map. It may run more than once. */
    interface SettingsStep {
        void take(Sql sql, long player, Map<String, String> settings) throws SQLException;
    }

    private enum Kind {
        SHARED,
        PERSONAL,
        GAMES
    }

    private static final String GAME_COLUMNS =
            "id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE, player INTEGER, saved TEXT NOT NULL,\n";

    private final String name;
    private final Kind kind;
    private final List<String> definition = new ArrayList<>();
    private @Nullable String exported;
    private String keptOnErase = "0";
    private String onConflict = "DO NOTHING";
    private Merger merger = this::insert;
    private Function<Sql, Sql.RowReader<?>> check = sql -> row -> true;
    private Database.Change migration = sql -> {};
    private SettingsStep settingsStep = (sql, player, settings) -> {};

    private Table(String name, Kind kind, String columns) {
        this.name = name;
        this.kind = kind;
        this.exported = kind == Kind.SHARED ? null : "player = ?";
        definition.add("CREATE TABLE IF NOT EXISTS " + name + " (" + columns + ")");
    }

    /** Rows that belong to the machine, and to no player. */
    static Table shared(String name, String columns) {
        return new Table(name, Kind.SHARED, columns);
    }

    /** Rows with a column {@code player}. They go into that player's file, and are removed with the player. */
    static Table personal(String name, String columns) {
        return new Table(name, Kind.PERSONAL, columns);
    }

    /**
     * Personal rows that count as games and go when the history is erased. The table has {@code id}, {@code token},
     * {@code player} and {@code saved} before these columns. Write to it with {@link #putGame}.
     */
    static Table games(String name, String columns) {
        return new Table(name, Kind.GAMES, GAME_COLUMNS + columns);
    }

    /** Adds an index, such as {@code (player, day) WHERE day IS NOT NULL}. */
    Table index(String index, String columns) {
        definition.add("CREATE INDEX IF NOT EXISTS " + name + "_" + index + " ON " + name + " " + columns);
        return this;
    }

    /** What a merged row does to one with the same key, as the action of an upsert. By default, nothing. */
    Table onConflict(String action) {
        onConflict = action;
        return this;
    }

    /** For a merge that an upsert cannot express. The row has its new {@code player}, and no {@code id}. */
    Table mergedBy(Merger custom) {
        merger = custom;
        return this;
    }

    /** A row that the reader refuses is not merged, and is counted if it is a game. */
    Table checkedBy(Sql.RowReader<?> reader) {
        return checkedWith(sql -> reader);
    }

    /** As {@link #checkedBy}, for a reader that looks into other tables. */
    Table checkedWith(Function<Sql, Sql.RowReader<?>> reader) {
        check = reader;
        return this;
    }

    /** Shared rows that go into a player's file all the same. The condition's parameter is the player. */
    Table exportedWhere(String condition) {
        exported = condition;
        return this;
    }

    Table keptOnErase(String condition) {
        keptOnErase = condition;
        return this;
    }

    /** Fills the new table from those of format 2, which are dropped afterwards. */
    Table migratedBy(Database.Change step) {
        migration = step;
        return this;
    }

    Table takingSettings(SettingsStep step) {
        settingsStep = step;
        return this;
    }

    String name() {
        return name;
    }

    boolean isPersonal() {
        return kind != Kind.SHARED;
    }

    boolean holdsGames() {
        return kind == Kind.GAMES;
    }

    void create(Sql sql) throws SQLException {
        sql.execute(String.join(";", definition));
    }

    void migrate(Sql sql) throws SQLException {
        migration.make(sql);
    }

    void takeSettings(Sql sql, long player, Map<String, String> settings) throws SQLException {
        settingsStep.take(sql, player, settings);
    }

    /** Stores a game as the latest of all, in place of any row with its token. */
    void putGame(Sql sql, long player, String token, String saved, Map<String, Object> columns) throws SQLException {
        var row = new LinkedHashMap<>(columns);
        row.putAll(Map.of("id", Tables.nextGameId(sql), "token", token, "player", player, "saved", saved));
        sql.insert("REPLACE", name, row);
    }

    /** Passes on the rows that go into a player's file, oldest first. */
    void forEachExported(Sql sql, long player, Sql.RowAction action) throws SQLException {
        if (exported != null) {
            sql.forEach("SELECT * FROM " + name + " WHERE " + exported + " ORDER BY rowid", List.of(player), action);
        }
    }

    /** Adds an exported row for a player, and returns whether that changed anything. */
    boolean merge(Sql sql, long player, Map<String, Object> exportedRow) throws SQLException {
        var row = new LinkedHashMap<>(exportedRow);
        row.remove("id");
        row.replace("player", player);
        return merger.merge(sql, row);
    }

    /** The tokens of the games that cannot be read, as SQL literals. */
    List<String> unreadableTokens(Sql sql) throws SQLException {
        return unreadable(sql, "quote(token)");
    }

    void deleteUnreadable(Sql sql) throws SQLException {
        for (String id : unreadable(sql, "rowid")) {
            sql.execute("DELETE FROM " + name + " WHERE rowid = " + id);
        }
    }

    /** What the player is told is lost with this table. */
    StorageProblem.Content content() {
        if (name.equals(PlayerRepository.TABLE.name())) {
            return StorageProblem.Content.PLAYERS;
        }
        if (holdsGames() || name.equals(WordLists.TABLE.name())) {
            return StorageProblem.Content.GAMES;
        }
        return isPersonal() ? StorageProblem.Content.PROGRESS : StorageProblem.Content.MARKS;
    }

    void erase(Sql sql, long player) throws SQLException {
        sql.update("DELETE FROM " + name + " WHERE player = ? AND NOT (" + keptOnErase + ")", player);
    }

    private List<String> unreadable(Sql sql, String key) throws SQLException {
        Sql.RowReader<?> reader = check.apply(sql);
        var keys = new ArrayList<String>();
        sql.select(
                "SELECT *, " + key + " AS row_key FROM " + name,
                List.of(),
                row -> sql.tryRead(reader, row).isEmpty() && keys.add(row.getString("row_key")));
        return keys;
    }

    private boolean insert(Sql sql, Map<String, Object> row) throws SQLException {
        if (holdsGames()) {
            row.put("id", Tables.nextGameId(sql));
        }
        return sql.upsert(name, row, onConflict) > 0;
    }
}
