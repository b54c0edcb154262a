package hunch.app.service.school;

import hunch.app.model.Pupil;
import hunch.app.service.school.RegisterException.Fault;
import hunch.app.service.school.documents.Document;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.DocumentReader;
import hunch.app.service.school.documents.ReadLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads a class's names from a list or a table, with or without headings and other columns. */
public final class RegisterReader {
    /** The most pupils in a class. */
    public static final int MAX_PUPILS = 500;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}\\u200b\\ufeff]+");
    private static final Pattern LIST_MARK = Pattern.compile("^(?:\\d{1,3}[.)]?|[-*\u2022]) (?=\\p{L})");
    private static final Pattern COMMENT = Pattern.compile("(?i)\"?(?:sep=.\"?|# .*)\\s*");
    private static final Pattern LAST_COMMA_FIRST = Pattern.compile("(?:\\d{1,3}[.)]? )?[^,\"@\\d]++(?:, [^,\"@]++)?");

    private RegisterReader() {}

    /** Blocks. */
    public static List<String> read(Path file) throws RegisterException {
        try {
            return read(DocumentReader.all(file).stream()
                    .findFirst()
                    .map(Document::text)
                    .orElse(""));
        } catch (DocumentException unusable) {
            throw new RegisterException(Fault.FILE, "", unusable);
        }
    }

    /** Returns the names in the register's order, first name first where it has two columns. */
    public static List<String> read(String text) throws RegisterException {
        if (text.length() > ReadLimits.MAX_TEXT) {
            throw new RegisterException(Fault.TOO_MANY_PUPILS, "", null);
        }
        List<String> lines = Stream.of(text.split("\\R"))
                .filter(line -> !line.isBlank() && !COMMENT.matcher(line).matches())
                .toList();
        List<String> names = new RegisterTable(rows(lines)).names();
        if (names.isEmpty() || names.size() > MAX_PUPILS) {
            throw new RegisterException(names.isEmpty() ? Fault.NO_NAMES : Fault.TOO_MANY_PUPILS, "", null);
        }
        for (String name : names) {
            if (name.indexOf('\ufffd') >= 0) {
                throw new RegisterException(Fault.OLD_ENCODING, name, null);
            }
            if (name.length() > Pupil.MAX_NAME) {
                throw new RegisterException(Fault.NAME_TOO_LONG, name, null);
            }
        }
        return names;
    }

    /** On one line, with single spaces. */
    static String tidy(String typed) {
        return SPACES.matcher(typed).replaceAll(" ").strip();
    }

    private static List<List<String>> rows(List<String> lines) throws RegisterException {
        char separator = Stream.of('\t', ';', '|')
                .filter(each -> 2
                                * lines.stream()
                                        .filter(line -> line.indexOf(each) >= 0)
                                        .count()
                        >= lines.size())
                .findFirst()
                .orElse(',');
        List<List<String>> rows = split(lines, separator);
        // "Lovelace, Ada" is one name as people write it, and two cells only under two headings.
        boolean wholeLines = separator == ','
                && !new RegisterTable(rows).hasHeadingsForTwoColumns()
                && lines.stream()
                        .skip(1)
                        .allMatch(line -> LAST_COMMA_FIRST.matcher(tidy(line)).matches())
                && (lines.size() != 1
                        || LAST_COMMA_FIRST.matcher(tidy(lines.get(0))).matches());
        return wholeLines ? lines.stream().map(line -> List.of(cell(line))).toList() : rows;
    }

    private static List<List<String>> split(List<String> lines, char separator) throws RegisterException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .setTrailingData(true)
                .get();
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines), format)) {
            return parser.stream()
                    .map(row -> row.stream().map(RegisterReader::cell).toList())
                    .toList();
        } catch (IOException | UncheckedIOException openQuote) {
            throw new RegisterException(Fault.OPEN_QUOTE, "", openQuote);
        }
    }

    private static String cell(String text) {
        return LIST_MARK.matcher(tidy(text)).replaceFirst("");
    }
}
