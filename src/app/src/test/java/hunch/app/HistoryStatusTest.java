package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code hunch history} ends with 1 only if games may be missing from its output. */
@Tag("slow")
class HistoryStatusTest {
    @TempDir
    Path folder;

    @BeforeEach
    void play() {
        CommandRun.of(folder, "12", "code", "92MH4-TK2YJ", "--console");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aLockThatLiftsIsNoFailureWhoeverIsTheEarliestPlayer(int player) throws SQLException {
        execute("UPDATE player SET id = %d; UPDATE round SET player = %d".formatted(player, player));
        var out = new StringWriter();
        try (Connection other = connect();
                Statement holder = other.createStatement()) {
            holder.execute("BEGIN EXCLUSIVE");
            var unlocking = new PrintWriter(Writer.nullWriter()) {
                @Override
                public void println(String complaint) {
                    Assertions.assertDoesNotThrow(() -> holder.execute("COMMIT"));
                }
            };
            var context = new Context(
                    new Messages(Locale.US),
                    () -> Fixtures.noonOn(Fixtures.TODAY),
                    Reader.nullReader(),
                    new PrintWriter(out),
                    unlocking,
                    launch -> false);

            assertThat(Cli.run(List.of("history", "--data-dir", folder.toString()), context))
                    .isZero();
        }
        assertThat(out.toString().lines()).hasSize(2);
    }

    @Test
    void norAreDamagedSettings() {
        Fixtures.file(folder, "settings.properties", "???");
        CommandRun run = CommandRun.of(folder, "", "history");
        assertThat(run.err()).hasSize(1);
        assertThat(run.out()).hasSize(2);
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE round SET moves = 'x'", "DROP TABLE round", "PRAGMA user_version = 99"})
    void aMissingGameIs(String damage) throws SQLException {
        execute(damage);
        assertThat(CommandRun.of(folder, "", "history").status()).isEqualTo(1);
    }

    private void execute(String script) throws SQLException {
        try (Connection other = connect();
                Statement statement = other.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("history.db"));
    }
}
