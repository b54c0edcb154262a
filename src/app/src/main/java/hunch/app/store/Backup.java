package hunch.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;

/** The copy of the history from which a repair restores what it cannot rescue. */
final class Backup {
    // A copy of this size takes no time that a player would notice on leaving.
    private static final long SMALL = 4L * 1024 * 1024;

    private final DataFolder folder;
    private final Path history;
    private final Path copy;

    Backup(DataFolder folder, Path history) {
        this.folder = folder;
        this.history = history;
        this.copy = folder.resolve("history.db.backup");
    }

    Path file() {
        return copy;
    }

    boolean exists() {
        return Files.isRegularFile(copy);
    }

    LocalDateTime time() throws IOException {
        return LocalDateTime.ofInstant(Files.getLastModifiedTime(copy).toInstant(), ZoneId.systemDefault());
    }

    /** By the system's clock, which also dates the file. */
    boolean isFromToday() {
        try {
            return time().toLocalDate().equals(LocalDate.now(ZoneId.systemDefault()));
        } catch (IOException none) {
            return false;
        }
    }

    boolean isSmall() {
        return history.toFile().length() <= SMALL;
    }

    /** Keeps the old copy if a sound new one cannot be made. */
    void renew() {
        try {
            folder.runExclusively(() -> WholeFile.build(copy, history, this::copyTo));
        } catch (IOException | SQLException failed) {
            // The history itself reports a full disk or damage, and the next launch tries again.
        }
    }

    void delete() throws IOException {
        Files.deleteIfExists(copy);
    }

    private void copyTo(Path temporary) throws IOException {
        try (Sql source = Sql.readOnly(history)) {
            source.backUpTo(temporary);
            try (Sql made = Sql.immutable(temporary)) {
                if (Schema.version(made) != Schema.VERSION || !Schema.isSound(made)) {
                    throw new IOException("The history is damaged");
                }
            }
        } catch (SQLException failed) {
            throw new IOException(failed);
        }
    }
}
