package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputOptionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"odds", "history"})
    void aSavedCsvIsWhatWouldBePrinted(String command) throws IOException {
        CommandRun.of(folder, "12", "code", "92MH4-TK2YJ", "--console");
        Path file = folder.resolve("table.csv");
        CommandRun saved = CommandRun.of(folder, "", command, "--output", file.toString());
        assertThat(saved.status()).isZero();
        assertThat(saved.out()).isEmpty();
        assertThat(Files.readString(file).substring(1).lines())
                .containsExactlyElementsOf(CommandRun.of(folder, "", command).out());
    }

    @Test
    void negativeNumbersAreNumbersInBothFormats() throws IOException {
        CommandRun.of(folder, "y\n-5\n-4\nn", "number", "--console", "--from", "-5", "--to", "-4", "--guesses", "2");
        assertThat(CommandRun.of(folder, "", "history").out().get(1)).contains(",number,fair,-5,-4,2,-");
        Path file = folder.resolve("history.xlsx");
        CommandRun.of(folder, "", "history", "--output", file.toString());
        try (var book = new ReadableWorkbook(file.toFile())) {
            Row round = book.getFirstSheet().read().get(1);
            assertThat(round.getCells(3, 7)).extracting(Cell::getType).containsOnly(CellType.NUMBER);
        }
    }

    @Test
    void aFileOfAnotherKindIsNeverReplaced() {
        CommandRun.of(folder, "12", "code", "92MH4-TK2YJ", "--console");
        CommandRun run = CommandRun.of(
                folder, "", "history", "--output", folder.resolve("history.db").toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).containsExactly("The file after --output must end in .xlsx or .csv.");
        assertThat(CommandRun.of(folder, "", "history").out()).hasSize(2);
    }

    @Test
    void aFileThatCannotBeWrittenIsNamed() {
        CommandRun run = CommandRun.of(
                folder, "", "odds", "--output", folder.resolve("gone/odds.xlsx").toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).singleElement().asString().contains("odds.xlsx");
    }
}
