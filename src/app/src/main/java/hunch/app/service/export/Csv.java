package hunch.app.service.export;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The one dialect in which Hunch writes CSV. */
public final class Csv {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Csv() {}

    public static CSVPrinter printer(Appendable out, String... header) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setHeader(header)
                .setRecordSeparator('\n')
                .get()
                .print(out);
    }

    /** A cell for what a person typed. The apostrophe keeps a spreadsheet from taking it for a formula. */
    public static String text(String typed) {
        return !typed.isEmpty() && FORMULA_STARTS.indexOf(typed.charAt(0)) >= 0 ? "'" + typed : typed;
    }

    /** A cell for a list. Without the brackets, a spreadsheet would take "-5 -2" for a formula and "3 6 12" for a date. */
    public static String list(Stream<String> values) {
        return values.collect(Collectors.joining(" ", "[", "]"));
    }

    /** The CSV behind a byte-order mark, without which Excel misreads the accents in a saved file. */
    public static Export.Content forSpreadsheets(Export.Content csv) {
        return out -> csv.write(out.append('\ufeff'));
    }
}
