package hunch.app.service.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"history.csv", "history.xlsx"})
    void aFailureLeavesTheTargetAndNothingElse(String name) throws IOException {
        Path good = Fixtures.file(folder, name, "a good export");
        ExportTable failing = rows -> {
            rows.accept(List.of("a header".repeat(3_000)));
            throw new IOException("locked");
        };
        assertThatThrownBy(() -> TableWriter.save(failing, good)).hasMessage("locked");
        assertThat(good).hasContent("a good export");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(good);
        }
    }

    @Test
    void aFolderIsNotReplaced() throws IOException {
        Path target = Files.createDirectory(folder.resolve("marks.csv"));
        assertThatThrownBy(() -> TableWriter.save(rows -> {}, target)).isInstanceOf(IOException.class);
        assertThat(target).isDirectory();
    }

    @Test
    void aSavedCsvHasItsMarkAndKeepsNumbersAndPlainNames() throws IOException {
        Path file = Fixtures.file(folder, "marks.csv", "an older and much longer export than the new one");
        TableWriter.save(rows -> rows.accept(List.of("Zoë, B", "Ann-Marie", -5, "", "@Ana")), file);
        assertThat(Files.readString(file)).isEqualTo("\ufeff\"Zoë, B\",Ann-Marie,-5,,'@Ana\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", " +1", "Al;=1+1;", "Al; -1", "Al;\"=1+1\"", "Al\t@x", "Al\n=1", ";=1;=2", "\t=1"})
    void noCellOfANameIsAFormulaWhicheverSeparatorIsTaken(String name) throws IOException {
        var csv = new StringBuilder();
        TableWriter.csv(rows -> rows.accept(List.of(1, name)), csv);
        assertThat(csv.toString().split("[,;\t\n]")).noneMatch(cell -> cell.matches("[ \"]*[=+\\-@].*"));
    }

    @Test
    void aWorkbookHasNumbersAsNumbersAndNamesAsText() throws IOException {
        Row row = saved(rows -> rows.accept(List.of(
                        "Al;=1+1;",
                        "=A1",
                        "007",
                        "Łucja <&>",
                        "",
                        -5,
                        BigInteger.TEN.pow(12),
                        new BigDecimal("2.95"),
                        true)))
                .get(0);
        assertThat(row.stream().limit(4))
                .allMatch(cell -> cell.getType() == CellType.STRING)
                .extracting(Cell::getText)
                .containsExactly("Al;=1+1;", "=A1", "007", "Łucja <&>");
        assertThat(row.getCellText(4)).isEmpty();
        assertThat(row.getCells(5, 8))
                .extracting(cell -> cell.asNumber().doubleValue())
                .containsExactly(-5.0, 1e12, 2.95);
        assertThat(row.getCellAsBoolean(8)).contains(true);
    }

    @Test
    void aLongWorkbookKeepsEveryRowInOrder() throws IOException {
        List<Row> read = saved(rows -> {
            for (int row = 0; row < 2_500; row++) {
                rows.accept(List.of(row));
            }
        });
        assertThat(read.stream().map(row -> row.getCell(0).asNumber().intValue()))
                .containsExactlyElementsOf(IntStream.range(0, 2_500).boxed().toList());
    }

    @Test
    void aWorkbookIsAnOrdinaryZipThatAStrictReaderTakes() throws IOException {
        saved(rows -> rows.accept(List.of("player")));
        var parts = new ArrayList<String>();
        try (var zip = new ZipInputStream(Files.newInputStream(folder.resolve("MARKS.XLSX")))) {
            for (ZipEntry part = zip.getNextEntry(); part != null; part = zip.getNextEntry()) {
                parts.add(part.getName());
            }
        }
        assertThat(parts).contains("[Content_Types].xml", "xl/worksheets/sheet1.xml");
    }

    private List<Row> saved(ExportTable table) throws IOException {
        Path file = folder.resolve("MARKS.XLSX");
        TableWriter.save(table, file);
        try (var book = new ReadableWorkbook(file.toFile())) {
            return book.getFirstSheet().read();
        }
    }
}
