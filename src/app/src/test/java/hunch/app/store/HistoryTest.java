package hunch.app.store;

import static hunch.app.store.Histories.attempts;
import static hunch.app.store.Histories.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.Attempt;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.StorageProblem;
import hunch.app.model.UnreadableException;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    @TempDir
    Path folder;

    private Histories files;

    @BeforeEach
    void useTheFolder() {
        files = new Histories(folder);
    }

    private static void saveTwice(History history) {
        history.rounds().save(won(1));
        history.rounds().save(won(1));
    }

    @Test
    void aNewerDatabaseIsLeftUntouchedAndPlayGoesOnWithoutIt() throws Exception {
        saveTwice(files.open());
        files.execute("PRAGMA user_version = 4");
        byte[] before = Files.readAllBytes(files.file());
        History history = files.open();
        history.erase();
        history.rounds().save(won(1));
        history.close();
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.NEWER, files.file()));
        assertThat(files.file()).hasBinaryContent(before);
        assertThatThrownBy(files::csv).hasCauseInstanceOf(UnreadableException.class);
    }

    @Test
    void aReadOnlyDatabaseIsReportedOnceAndStillRead() throws IOException {
        saveTwice(files.open());
        files.makeReadOnly();
        History history = files.open();
        saveTwice(history);
        assertThat(attempts(history))
                .as("this launch still knows its own games")
                .hasSize(4);
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.NOT_SAVING, folder));
        assertThat(Fixtures.entries(folder)).hasSize(2);
    }

    @Test
    void aFolderThatCannotBeMadeIsReportedOnce() {
        Path blocked = Fixtures.file(folder, "a file", "").resolve("data");
        var unwritable = new Histories(blocked);
        saveTwice(unwritable.open());
        assertThat(unwritable.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.NOT_SAVING, blocked));
    }

    @Test
    void readingMakesNoFiles() throws IOException {
        assertThat(files.csv()).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void oddNamesStayText() {
        Path odd = folder.resolve("it's 100% #1; mode=ro");
        Attempt attempt = won().inMatch(new Match(List.of(11), 0, 0), "'); DROP TABLE play; --");
        new Histories(odd).open().rounds().save(List.of(attempt));
        assertThat(odd.resolve("history.db")).exists();
        assertThat(Fixtures.entries(odd)).containsExactly(new HistoryItem.OfRound("2026-03-23T12:00:00Z", attempt));
    }

    @Test
    void theServerOfAWindowsShareGoesIntoThePath() {
        assertThat(Sql.url(URI.create("file://school/home$/Ana%20B/history.db")))
                .isEqualTo("jdbc:sqlite:file:////school/home$/Ana%20B/history.db");
        assertThat(Sql.url(URI.create("file:///C:/Hunch/history.db")))
                .isEqualTo("jdbc:sqlite:file:///C:/Hunch/history.db");
    }

    // Linux reads two leading slashes as one, so a local folder can stand in for the server.
    @Test
    @EnabledOnOs(OS.LINUX)
    void sqliteAcceptsThatFormOfAShare() throws SQLException {
        URI share = URI.create("file:/" + files.file().toUri().getRawPath());
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:sqlite:" + share))
                .isInstanceOf(SQLException.class);
        DriverManager.getConnection(Sql.url(share)).close();
        assertThat(files.file()).exists();
    }

    @Test
    void aLongHistoryComesBackWholeAndInOrder() {
        List<Attempt> saved = won(4001);
        files.open().rounds().save(saved);
        assertThat(attempts(files.open())).isEqualTo(saved);
    }

    @Test
    void anOwnWordListIsStoredOnceForAllItsRounds() throws SQLException {
        Scale list = WordScale.of(WordList.parse("zorro, ñandú, gato", Alphabet.ES));
        List<Attempt> saved = IntStream.range(0, 3)
                .map(list.secrets()::get)
                .mapToObj(secret -> Round.replay(new Setup(new Rules(list, 3, Host.FAIR), secret, 0), List.of(secret)))
                .map(round -> Attempt.of(round, Origin.FRESH))
                .toList();
        files.open().rounds().save(saved);
        assertThat(attempts(files.open())).isEqualTo(saved);
        assertThat(files.number("SELECT count(*) FROM word_list")).isOne();

        files.execute("UPDATE word_list SET words = replace(words, 'gato', 'pato')");
        assertThat(attempts(files.open()))
                .as("a changed list would show guesses never made")
                .isEmpty();
        files.open().rounds().save(List.of(Attempt.of(saved.get(0).round(), Origin.FRESH)));
        assertThat(attempts(files.open())).hasSize(4);

        files.open().erase();
        assertThat(files.number("SELECT count(*) FROM word_list")).isZero();
    }

    @Test
    void erasingLeavesNoTraceInTheFile() throws IOException {
        Attempt attempt = won();
        files.open().rounds().save(List.of(attempt));
        files.open().erase();
        assertThat(Files.readString(files.file(), StandardCharsets.ISO_8859_1)).doesNotContain(attempt.token());
    }
}
