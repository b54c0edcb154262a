package hunch.app.testing;

import hunch.app.service.export.ExportTable;
import hunch.app.service.export.TableWriter;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes a table as the terminal would print it. */
public final class CsvText {
    private CsvText() {}

    public static void write(ExportTable table, Appendable out) {
        try {
            TableWriter.csv(table, out);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
