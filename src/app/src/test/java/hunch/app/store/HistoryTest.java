package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.Entry;
import hunch.app.model.Origin;
import hunch.app.model.StorageProblem;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    @TempDir
    Path folder;

    private final List<StorageProblem> problems = new ArrayList<>();

    private History open(Path path) {
        return new History(new DataFolder(path, problems::add), Fixtures.noonOn(Fixtures.TODAY));
    }

    private Path database() {
        return folder.resolve("history.db");
    }

    private static Attempt won() {
        return Attempt.of(Round.replay(Fixtures.secret(12), List.of(2, 11)), Origin.FRESH);
    }

    private static void saveTwice(History history) {
        history.save(List.of(won()));
        history.save(List.of(won()));
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database())) {
            connection.createStatement().execute(sql);
        }
    }

    private void assertSetAsideOnNextUse() throws IOException {
        byte[] damaged = Files.readAllBytes(database());
        Path earlier = Fixtures.file(folder, "history.db.damaged-1", "earlier");
        History history = open(folder);
        history.forEach(entry -> {});
        saveTwice(history);
        assertThat(problems)
                .containsExactly(
                        new StorageProblem(StorageProblem.Kind.SET_ASIDE, folder.resolve("history.db.damaged-2")));
        assertThat(problems.get(0).file()).hasBinaryContent(damaged);
        assertThat(earlier).hasContent("earlier");
        assertThat(Fixtures.entries(folder)).hasSize(2);
    }

    @Test
    void aFileThatIsNoDatabaseIsSetAside() throws IOException {
        Fixtures.file(folder, "history.db", "Dear diary, ".repeat(100));
        assertSetAsideOnNextUse();
    }

    @Test
    void aCutOffDatabaseIsSetAside() throws IOException {
        saveTwice(open(folder));
        Files.write(database(), Arrays.copyOf(Files.readAllBytes(database()), 6000));
        assertSetAsideOnNextUse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UPDATE play SET moves = '99'", "UPDATE play SET host = 'sly'", "DROP TABLE play"})
    void aDatabaseThatHunchCannotHaveWrittenIsSetAside(String change) throws Exception {
        saveTwice(open(folder));
        execute(change);
        assertSetAsideOnNextUse();
    }

    @Test
    void aNewerDatabaseIsLeftUntouched() throws Exception {
        saveTwice(open(folder));
        execute("PRAGMA user_version = 2");
        byte[] before = Files.readAllBytes(database());
        History history = open(folder);
        saveTwice(history);
        history.erase();
        assertThat(problems).containsExactly(new StorageProblem(StorageProblem.Kind.NEWER, database()));
        assertThat(database()).hasBinaryContent(before);
    }

    @Test
    void aReadOnlyDatabaseIsReportedOnceAndStillRead() throws IOException {
        saveTwice(open(folder));
        // The header's write version: unlike a permission, it stops an administrator too.
        byte[] bytes = Files.readAllBytes(database());
        bytes[18] = 3;
        Files.write(database(), bytes);
        saveTwice(open(folder));
        assertThat(problems).containsExactly(new StorageProblem(StorageProblem.Kind.NOT_SAVING, folder));
        assertThat(Fixtures.entries(folder)).hasSize(2);
    }

    @Test
    void aFolderThatCannotBeMadeIsReportedOnce() {
        Path blocked = Fixtures.file(folder, "a file", "").resolve("data");
        saveTwice(open(blocked));
        assertThat(problems).containsExactly(new StorageProblem(StorageProblem.Kind.NOT_SAVING, blocked));
    }

    @Test
    void oddNamesStayText() {
        Path odd = folder.resolve("it's 100% #1; mode=ro");
        Attempt attempt = won().inMatch(new Match(List.of(11), 0, 0), "'); DROP TABLE play; --");
        open(odd).save(List.of(attempt));
        assertThat(odd.resolve("history.db")).exists();
        assertThat(Fixtures.entries(odd)).containsExactly(new Entry.OfRound("2026-03-23T12:00:00Z", attempt));
    }

    @Test
    void aLongHistoryComesBackWholeAndInOrder() {
        List<Attempt> saved = Stream.generate(HistoryTest::won).limit(4001).toList();
        open(folder).save(saved);
        assertThat(Fixtures.entries(folder).stream()
                        .map(entry -> ((Entry.OfRound) entry).attempt())
                        .toList())
                .isEqualTo(saved);
    }

    @Test
    void erasingLeavesNoTraceInTheFile() throws IOException {
        Attempt attempt = won();
        open(folder).save(List.of(attempt));
        open(folder).erase();
        assertThat(Files.readString(database(), StandardCharsets.ISO_8859_1)).doesNotContain(attempt.token());
    }
}
