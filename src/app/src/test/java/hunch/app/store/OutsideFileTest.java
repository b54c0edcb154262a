package hunch.app.store;

import static hunch.app.store.Histories.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.BadFileException;
import hunch.app.model.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file from elsewhere cannot make Hunch work without end. */
@Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OutsideFileTest {
    private static final String ENDLESS =
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i AS key, i AS text FROM n";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void saveAPlayer() throws IOException {
        file = folder.resolve("Ana.hunch");
        History history = new Histories(folder.resolve("data")).open();
        history.rounds().save(won(2));
        history.players().pack(Player.FIRST, Map.of()).write(file);
    }

    private void change(String script) throws SQLException {
        try (Sql sql = Sql.open(file, Duration.ZERO)) {
            sql.execute(script);
        }
    }

    private static void assertRefused(ThrowingCallable reading, BadFileException.Fault fault) {
        assertThatThrownBy(reading)
                .isInstanceOfSatisfying(
                        BadFileException.class,
                        refused -> assertThat(refused.fault()).isEqualTo(fault));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DROP TABLE setting; CREATE VIEW setting AS " + ENDLESS,
                "CREATE TRIGGER t AFTER INSERT ON round BEGIN SELECT 1; END",
                "DROP TABLE setting; CREATE VIRTUAL TABLE setting USING fts5(key, text)",
                "DROP TABLE setting; CREATE TABLE setting (key, text AS (hex(zeroblob(400000000))))",
                "ALTER TABLE setting ADD COLUMN swell DEFAULT 'a long text that every row would get'",
                "DROP TABLE setting; CREATE VIEW setting AS " + ENDLESS + "; PRAGMA writable_schema = ON;"
                        + "UPDATE sqlite_schema SET type = 'table', rootpage = 2 WHERE name = 'setting'"
            })
    void anythingThatRunsWhenARowIsReadIsRefused(String script) throws SQLException {
        change(script);

        assertRefused(() -> PlayerFile.read(file), BadFileException.Fault.WRONG_KIND);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"begun_as = 'sly'; 0", "begun_as = 'code', alphabet = x'ff00'; 2"})
    void anOddValueSpoilsNoMoreThanItsGame(String value, int arrive) throws Exception {
        change("UPDATE round SET " + value);
        var files = new Histories(folder.resolve("other"));

        files.open().players().merge(PlayerFile.read(file), Player.FIRST);

        assertThat(Histories.attempts(files.open())).hasSize(arrive);
        assertThat(files.problems()).isEmpty();
    }

    @Test
    void workEndsAtTheDeadline() {
        assertRefused(
                () -> OutsideFile.read(
                        file, Duration.ZERO, (sql, deadline) -> sql.number("SELECT count(*) FROM (" + ENDLESS + ")")),
                BadFileException.Fault.TOO_SLOW);
    }

    @Test
    void anotherProgramsDatabaseIsNotCalledANewerHunchs() throws Exception {
        Files.delete(file);
        change("CREATE TABLE player (name); CREATE TABLE round (score); PRAGMA user_version = 12");

        assertRefused(() -> PlayerFile.read(file), BadFileException.Fault.WRONG_KIND);
    }

    @Test
    void readingLeavesNothingBesideIt() throws Exception {
        change("PRAGMA journal_mode = WAL");

        assertThat(PlayerFile.read(file).games()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("data", "Ana.hunch");
    }
}
