package hunch.app.store;

import static hunch.app.store.Histories.attempts;
import static hunch.app.store.Histories.won;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.Player;
import hunch.app.model.StorageProblem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a repair cannot rescue comes back from the daily copy, and the notice says what is lost. */
class BackupTest {
    private static final Player ANA = new Player(Player.FIRST.id(), "Ana", Player.Picture.FISH);

    private final List<Attempt> copied = won(3);
    private final Attempt later = won();

    @TempDir
    Path folder;

    private Histories files;
    private Path copy;

    @BeforeEach
    void playBeforeAndAfterTheCopy() {
        files = new Histories(folder);
        copy = folder.resolve("history.db.backup");
        History history = files.open();
        history.players().change(ANA);
        history.rounds().save(copied);
        history.close();
        files.open().rounds().save(List.of(later));
    }

    private StorageProblem.Loss loss() {
        assertThat(files.problems()).hasSize(1);
        return files.problems().get(0).loss();
    }

    @Test
    void anEmptiedHistoryIsNoNewInstall() throws IOException {
        Files.write(files.file(), new byte[0]);

        assertThat(attempts(files.open())).isEqualTo(copied);
        assertThat(files.open().players().all()).containsExactly(ANA);
        assertThat(loss().restored()).isNotNull();
        assertThat(new Messages().problems().of(files.problems().get(0)))
                .contains("history.db.damaged-1", "from the copy of", "players' names; games");
    }

    @Test
    void oneEmptiedInMidLaunchIsNoticedToo() throws IOException {
        History history = files.open();
        attempts(history);
        Files.write(files.file(), new byte[0]);

        assertThat(attempts(history)).isEqualTo(copied);
    }

    @Test
    void withNoCopyItSaysWhatIsLost() throws Exception {
        Files.delete(copy);
        files.loseTable("player");

        assertThat(attempts(files.open())).hasSize(4);
        assertThat(new Messages().problems().of(files.problems().get(0)))
                .contains("rescued 4 games")
                .endsWith("Some or all of these are lost: players' names.");
    }

    @Test
    void aDeletedHistoryComesBack() throws IOException {
        Files.delete(files.file());

        assertThat(attempts(files.open())).isEqualTo(copied);
        assertThat(files.problems()).extracting(StorageProblem::kind).containsExactly(StorageProblem.Kind.MISSING);
    }

    @Test
    void aLostFirstPageCostsNothing() throws IOException {
        files.zeroPage(1);

        assertThat(attempts(files.open())).hasSize(4).endsWith(later);
        assertThat(files.open().players().all()).containsExactly(ANA);
        assertThat(loss()).isNull();
    }

    @Test
    void aLostTableIsRestoredAndNamed() throws Exception {
        files.loseTable("player");

        assertThat(files.open().players().all()).containsExactly(ANA);
        assertThat(attempts(files.open())).hasSize(4);
        assertThat(loss().parts()).containsExactly(StorageProblem.Content.PLAYERS);
    }

    @Test
    void aGarbledGameGivesWayToItsCopy() throws Exception {
        files.execute("UPDATE round SET moves = 'x' WHERE id = 2");
        files.loseTable("round_totals");

        assertThat(attempts(files.open())).hasSize(4).containsAll(copied);
    }

    @Test
    void whatIsErasedIsInNoFileAndNeverComesBack() throws IOException {
        Path aside = Files.copy(files.file(), folder.resolve("history.db.damaged-1"));
        History history = files.open();
        history.erase();
        assertThat(aside).exists();
        history.deleteSetAsideFiles();

        assertThat(copy).exists();
        try (Stream<Path> all = Files.list(folder)) {
            assertThat(all)
                    .allSatisfy(file -> assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                            .doesNotContain(copied.get(0).token()));
        }
        Files.write(files.file(), new byte[0]);
        assertThat(attempts(files.open())).isEmpty();
    }

    @Test
    void theWindowRenewsItOnceADay() throws IOException {
        byte[] before = Files.readAllBytes(copy);
        History history = files.open();
        attempts(history);
        history.backUp();
        assertThat(copy).hasBinaryContent(before);

        Files.setLastModifiedTime(copy, FileTime.fromMillis(0));
        history.backUp();
        assertThat(Files.readString(copy, StandardCharsets.ISO_8859_1)).contains(later.token());
    }

    @Test
    void aDamagedHistoryNeverReplacesTheCopy() throws Exception {
        History history = files.open();
        history.rounds().save(won(1));
        byte[] before = Files.readAllBytes(copy);
        files.loseTable("round");
        history.close();

        assertThat(copy).hasBinaryContent(before);
    }

    @Test
    void anotherProgramsDatabaseIsNotCalledANewerHunchs() throws Exception {
        Files.delete(files.file());
        files.execute("CREATE TABLE recipe (name); PRAGMA user_version = 12");

        assertThat(attempts(files.open())).isEqualTo(copied);
        assertThat(files.problems()).extracting(StorageProblem::kind).containsExactly(StorageProblem.Kind.SET_ASIDE);
    }

    @Test
    @Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anEndlessViewInPlaceOfATableIsNotRead() throws SQLException {
        files.execute("DROP TABLE player; CREATE VIEW player AS"
                + " WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id FROM n) SELECT id FROM n");

        assertThat(files.open().players().all()).containsExactly(ANA);
    }
}
