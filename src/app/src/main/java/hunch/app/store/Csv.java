package hunch.app.store;

import java.io.IOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The one dialect in which Hunch writes CSV. */
final class Csv {
    private Csv() {}

    static CSVPrinter printer(Appendable out, String... header) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setHeader(header)
                .setRecordSeparator('\n')
                .get()
                .print(out);
    }
}
