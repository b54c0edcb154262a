package hunch.app.service.export;

import hunch.app.store.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes an {@link ExportTable} as CSV or as an Excel workbook. */
public final class TableWriter {
    /** What a table can be saved as. The workbook is first, since CSV opens as one column in German or Spanish Excel. */
    public static final List<String> EXTENSIONS = List.of("xlsx", "csv");

    // A spreadsheet that splits at semicolons or tabs starts a new cell after each, even inside our quotes.
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[ \"]*+[=+\\-@])");
    private static final int ROWS_IN_MEMORY = 1000;

    private TableWriter() {}

    /** An apostrophe keeps text from being taken for a formula. */
    public static void csv(ExportTable table, Appendable out) throws IOException {
        CSVPrinter csv =
                CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(out);
        table.forEachRow(
                row -> csv.printRecord(row.stream().map(TableWriter::csvCell).toList()));
        csv.flush();
    }

    /** Saves a workbook if the name ends in .xlsx, and otherwise CSV. A failure leaves the target as it was. Blocks. */
    public static void save(ExportTable table, Path target) throws IOException {
        if (extension(target).equals("xlsx")) {
            var streamed = new ByteArrayOutputStream();
            workbook(table, streamed);
            WholeFile.write(target, out -> repack(streamed.toByteArray(), out));
        } else {
            // Without the byte-order mark, Excel misreads the accents.
            WholeFile.replace(target, out -> csv(table, out.append('\ufeff')));
        }
    }

    /** In lower case, with no dot. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    private static Object csvCell(Object cell) {
        if (cell instanceof String text) {
            return FORMULA.matcher(text).replaceAll("$1'");
        }
        return cell instanceof BigDecimal number ? number.toPlainString() : cell;
    }

    private static void workbook(ExportTable table, OutputStream out) throws IOException {
        try (var book = new Workbook(out, "Hunch", "3.0")) {
            Worksheet sheet = book.newWorksheet("Hunch");
            sheet.freezePane(0, 1);
            var rows = new AtomicInteger();
            table.forEachRow(cells -> {
                int row = rows.getAndIncrement();
                for (int column = 0; column < cells.size(); column++) {
                    put(sheet, row, column, cells.get(column));
                }
                if (rows.get() % ROWS_IN_MEMORY == 0) {
                    sheet.flush();
                }
            });
        }
    }

    // fastexcel streams an unusual kind of ZIP, which some versions of LibreOffice call damaged.
    private static void repack(byte[] streamed, OutputStream out) throws IOException {
        try (ZipFile parts = ZipFile.builder().setByteArray(streamed).get();
                var plain = new ZipArchiveOutputStream(out)) {
            parts.copyRawEntries(plain, part -> true);
        }
    }

    private static void put(Worksheet sheet, int row, int column, Object cell) {
        if (cell instanceof Number number) {
            sheet.value(row, column, new BigDecimal(number.toString()));
        } else if (cell instanceof Boolean flag) {
            sheet.value(row, column, flag);
        } else if (!cell.toString().isEmpty()) {
            sheet.value(row, column, cell.toString());
        }
        if (row == 0) {
            sheet.style(row, column).bold().set();
        }
    }
}
