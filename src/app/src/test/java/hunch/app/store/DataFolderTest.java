package hunch.app.store;

import static hunch.app.store.Histories.attempts;
import static hunch.app.store.Histories.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import hunch.app.model.Theme;
import hunch.app.model.UnreadableException;
import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path parent;

    @Test
    void oneThatIsMovedAwayIsNotMadeAnewAndGetsItsResultsWhenItIsBack() throws IOException {
        Path folder = parent.resolve("data");
        var files = new Histories(folder);
        History history = files.open();
        var settings = new Settings(history.database().folder(), Runnable::run);
        history.rounds().save(won(1));

        Files.move(folder, parent.resolve("moved"));
        history.rounds().save(won(1));
        settings.set(Setting.THEME, Theme.DARK);
        assertThat(folder).doesNotExist();
        assertThatThrownBy(() -> attempts(history)).isInstanceOf(UnreadableException.class);
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.NOT_SAVING, folder));

        Files.move(parent.resolve("moved"), folder);
        history.rounds().save(won(1));
        settings.set(Setting.REDUCED_MOTION, true);
        assertThat(Fixtures.entries(folder)).hasSize(3);
        assertThat(new Settings(Fixtures.faultless(folder), Runnable::run).get(Setting.THEME))
                .isEqualTo(Theme.DARK);
    }

    @Test
    void anEmptyFolderInItsPlaceGetsNoSecondHistory() throws IOException {
        Path folder = parent.resolve("data");
        History history = new Histories(folder).open();
        history.rounds().save(won(1));

        Files.move(folder, parent.resolve("moved"));
        Files.createDirectory(folder);
        history.rounds().save(won(1));
        history.close();

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNewOneIsPrivateAndTheCopyAsPrivateAsTheHistory() throws IOException {
        Path folder = parent.resolve("data");
        var files = new Histories(folder);
        History history = files.open();
        history.rounds().save(won(1));
        Files.setPosixFilePermissions(files.file(), PosixFilePermissions.fromString("rw-------"));
        history.close();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("history.db.backup"))))
                .isEqualTo("rw-------");
    }

    @Test
    void aCommitIsSyncedWithItsFolder() {
        History history = new Histories(parent).open();
        var level = new AtomicLong();
        history.write(sql -> level.set(sql.number("PRAGMA synchronous")));

        assertThat(level).as("EXTRA").hasValue(3);
    }
}
