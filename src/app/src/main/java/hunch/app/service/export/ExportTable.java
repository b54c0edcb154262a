package hunch.app.service.export;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** Rows for {@link TableWriter}, handed over one at a time so that a long history needs little memory. */
@FunctionalInterface
public interface ExportTable {
    /** The header comes first. A {@link Number} is a number, an empty string a blank, and any other string text. */
    void forEachRow(IOConsumer<List<?>> rows) throws IOException;

    /** A cell for a list. Without the brackets, a spreadsheet would take "-5 -2" for a formula and "3 6 12" for a date. */
    static String list(Stream<String> values) {
        return values.collect(Collectors.joining(" ", "[", "]"));
    }
}
