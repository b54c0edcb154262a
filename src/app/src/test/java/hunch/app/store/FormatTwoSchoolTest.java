package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Setting;
import hunch.app.service.players.PlayerTransfer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class's folder and a pupil's file, as Hunch 2.0.0 wrote them. Never regenerate these files. */
class FormatTwoSchoolTest {
    private static final String FIXTURE = SchoolFolder.ORIGINAL;

    @TempDir
    Path folder;

    @Test
    void theFolderOpensWholeAndKeepsTheRowThatItCannotRead() throws Exception {
        var files = new Histories(folder).fromFixture(FIXTURE);

        SchoolFolder.assertOpensWhole(folder);
        assertThat(files.number("SELECT count(*) FROM round WHERE moves = '1,2'"))
                .isOne();
    }

    @Test
    void thePupilsFileOpensWhole() throws IOException {
        var files = new Histories(folder);
        PlayerTransfer transfer = files.launch("Teacher").transfer(Runnable::run);

        assertThat((PlayerTransfer.Merged) transfer.bringIn(Histories.fixture(FIXTURE, "player.hunch"))
                        .join())
                .extracting(PlayerTransfer.Merged::added, PlayerTransfer.Merged::skipped)
                .containsExactly(13, 1);
        SchoolFolder.assertIsAna(files);
    }

    @Test
    void theFileAddsNothingToTheFolderThatItCameFrom() throws IOException {
        PlayerTransfer transfer =
                new Histories(folder).fromFixture(FIXTURE).launch("Bo").transfer(Runnable::run);

        assertThat((PlayerTransfer.Merged) transfer.bringIn(Histories.fixture(FIXTURE, "player.hunch"))
                        .join())
                .extracting(merged -> merged.player().name(), PlayerTransfer.Merged::added)
                .containsExactly("Ana", 0);
    }

    // A kill leaves the files as they are at that moment. With a tiny cache, SQLite changes them long before it
    // commits.
    @Test
    void aKillWhileTheHistoryIsUpgradedLeavesTheOldFormat(@TempDir Path kills) throws Exception {
        var files = new Histories(folder).fromFixture(FIXTURE);
        var moments = new LinkedHashMap<Integer, Path>();
        try (Sql sql = files.connect()) {
            sql.execute("PRAGMA cache_size = 1; PRAGMA cache_spill = 1; BEGIN IMMEDIATE");
            sql.stopWhen(5, () -> {
                moments.computeIfAbsent(
                        Arrays.hashCode(Uncheck.get(() -> Files.readAllBytes(files.file()))),
                        content -> copyOfTheFolder(kills.resolve("at" + content)));
                return false;
            });
            Schema.upgrade(sql);
        }

        assertThat(moments).hasSizeGreaterThan(10);
        byte[] old = Files.readAllBytes(Histories.fixture(FIXTURE, "history.db"));
        for (Path killed : moments.values()) {
            assertThat(new Histories(killed).number("PRAGMA user_version")).isEqualTo(2);
            assertThat(killed.resolve("history.db")).hasBinaryContent(old);
        }
    }

    @Test
    void aKillBeforeTheListsHaveMovedLosesNone() throws IOException {
        new Histories(folder).fromFixture(FIXTURE).open().requireReadable();

        SchoolFolder.assertOpensWhole(folder);
    }

    @Test
    void norDoesOneBeforeTheyHaveLeftTheSettings() throws IOException {
        new Histories(folder).fromFixture(FIXTURE).launch("Ana");
        Files.copy(
                Histories.fixture(FIXTURE, "settings.properties"),
                folder.resolve("settings.properties"),
                StandardCopyOption.REPLACE_EXISTING);

        SchoolFolder.assertOpensWhole(folder);
    }

    @Test
    void theyStayInTheSettingsWhileTheHistoryCannotTakeThem() throws IOException {
        var files = new Histories(folder).fromFixture(FIXTURE);
        files.makeReadOnly();
        files.launch("Ana").preferences().set(Setting.REDUCED_MOTION, true);

        Files.copy(Histories.fixture(FIXTURE, "history.db"), files.file(), StandardCopyOption.REPLACE_EXISTING);
        SchoolFolder.assertOpensWhole(folder);
    }

    private Path copyOfTheFolder(Path copy) {
        Uncheck.run(() -> FileUtils.copyDirectory(folder.toFile(), copy.toFile()));
        return copy;
    }
}
