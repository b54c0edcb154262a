package hunch.app.store;

import static hunch.app.store.Histories.attempts;
import static hunch.app.store.Histories.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.Attempt;
import hunch.app.model.StorageProblem;
import hunch.app.model.UnreadableException;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Another program holds the history. */
@Tag("slow")
class LockTest {
    @TempDir
    Path folder;

    private Histories files;
    private Sql other;

    @BeforeEach
    void saveOneRound() throws SQLException {
        files = new Histories(folder);
        files.open().rounds().save(won(1));
        other = files.connect();
    }

    @AfterEach
    void unlock() throws SQLException {
        other.close();
    }

    @Test
    void aFailedReadIsNeverAnEmptyResult() throws SQLException {
        other.execute("BEGIN EXCLUSIVE");
        var csv = new StringBuilder();
        assertThatThrownBy(() -> files.writeCsv(csv)).hasCauseInstanceOf(UnreadableException.class);
        assertThat(csv).isEmpty();
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.UNREADABLE, files.file()));
    }

    @Test
    @Timeout(60)
    void aResultIsWrittenByItselfWhenTheLockGoes() throws Exception {
        other.execute("BEGIN EXCLUSIVE");
        files.open().rounds().save(won(1));
        try (WatchService changes = folder.getFileSystem().newWatchService()) {
            folder.register(changes, StandardWatchEventKinds.ENTRY_MODIFY);
            other.execute("COMMIT");
            while (files.number("SELECT count(*) FROM round") < 2) {
                WatchKey change = changes.take();
                change.pollEvents();
                change.reset();
            }
        }
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.LOCKED, files.file()));
    }

    @Test
    void heldUpResultsAreSeenMeanwhileAndWrittenInOrderOnLeaving() throws SQLException {
        other.execute("BEGIN IMMEDIATE");
        History history = files.open();
        List<Attempt> held = won(2);
        held.forEach(attempt -> history.rounds().save(List.of(attempt)));
        assertThat(attempts(history)).hasSize(3).endsWith(held.get(0), held.get(1));
        other.execute("COMMIT");
        history.close();
        assertThat(attempts(files.open())).hasSize(3).endsWith(held.get(0), held.get(1));
    }

    @Test
    void leavingWhileStillLockedSaysThatItWasNotSaved() throws SQLException {
        other.execute("BEGIN EXCLUSIVE");
        History history = files.open();
        history.rounds().save(won(1));
        history.close();
        assertThat(files.problems())
                .extracting(StorageProblem::kind)
                .containsExactly(StorageProblem.Kind.LOCKED, StorageProblem.Kind.NOT_SAVING);
    }
}
