package hunch.app.service.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    @TempDir
    Path folder;

    @Test
    void aFailedExportLeavesItsTargetAndNothingElse() throws IOException {
        Path good = Fixtures.file(folder, "history.csv", "a good export");
        assertThatThrownBy(() -> Export.write(good, out -> {
                    out.append("a header\n".repeat(10_000));
                    throw new IOException("locked");
                }))
                .hasMessage("locked");
        assertThat(good).hasContent("a good export");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(good);
        }
    }

    @Test
    void aFolderIsNotReplaced() throws IOException {
        Path target = Files.createDirectory(folder.resolve("marks.csv"));
        assertThatThrownBy(() -> Export.write(target, out -> out.append("text")))
                .isInstanceOf(IOException.class);
        assertThat(target).isDirectory();
    }

    @Test
    void aSpreadsheetGetsItsMarkAndNamesAsText() throws IOException {
        Path file = Fixtures.file(folder, "marks.csv", "an older and much longer export than the new one");
        Export.write(
                file,
                Csv.forSpreadsheets(out -> Csv.printer(out, "player")
                        .printRecords(Stream.of("=1+1", "@Ana", "Zoë, B").map(Csv::text))));
        assertThat(Files.readString(file)).isEqualTo("\ufeffplayer\n'=1+1\n'@Ana\n\"Zoë, B\"\n");
    }
}
