package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WholeFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw----"})
    @DisabledOnOs(OS.WINDOWS)
    void aFileKeepsItsPermissionsAndItsDraftHasThemFromTheStart(String mode) throws IOException {
        Set<PosixFilePermission> permissions = PosixFilePermissions.fromString(mode);
        Path marks = Files.setPosixFilePermissions(Fixtures.file(folder, "marks.csv", "old"), permissions);

        WholeFile.replace(marks, out -> out.write("new"));
        assertThat(marks).hasContent("new");
        assertThat(Files.getPosixFilePermissions(marks)).isEqualTo(permissions);
        WholeFile.build(
                marks,
                marks,
                draft -> assertThat(Files.getPosixFilePermissions(draft)).isEqualTo(permissions));
    }

    // Windows lists the file meanwhile, and deletes it when its process ends.
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whileTheContentIsMadeThereIsNoFileForAKillToLeave() throws IOException {
        WholeFile.replace(folder.resolve("marks.csv"), out -> {
            out.write("line\n".repeat(10_000));
            assertThat(folder).isEmptyDirectory();
        });

        assertThat(folder.resolve("marks.csv")).hasSize(50_000);
    }

    @Test
    void theNextSaveDeletesTheDraftsOfProcessesThatHaveEnded() throws IOException {
        String running = "hunch-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp";
        String killed = "hunch-" + Integer.MAX_VALUE + "-" + UUID.randomUUID() + ".tmp";
        Stream.of(running, killed, killed + "-journal", "hunch-" + UUID.randomUUID() + ".tmp", "hunch-notes.tmp")
                .forEach(name -> Fixtures.file(folder, name, "half"));

        WholeFile.replace(folder.resolve("marks.csv"), out -> out.write("new"));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(running, "hunch-notes.tmp", "marks.csv");
    }

    @Test
    void aRenameIsTriedAgainWhileAScannerHoldsTheFileButNotForEver() throws IOException {
        var tries = new AtomicInteger();
        WholeFile.Rename held = () -> {
            if (tries.incrementAndGet() != 3) {
                throw new AccessDeniedException("settings.properties");
            }
        };

        WholeFile.retry(held, Duration.ZERO);
        assertThat(tries).hasValue(3);
        assertThatThrownBy(() -> WholeFile.retry(held, Duration.ZERO)).isInstanceOf(AccessDeniedException.class);
    }
}
