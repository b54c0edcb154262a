package hunch.app.service.school;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the columns of a table that hold names: by their headings or, with none, by what is in them. */
final class RegisterTable {
    private static final String WHOSE = "(?:(?:PUPIL|STUDENT|CHILD|LEARNER|LEGAL)S?)?";
    private static final Pattern FIRST = Pattern.compile(
            WHOSE + "(?:FIRST(?:NAMES?)?|GIVENNAMES?|FORENAMES?|VORNAMEN?|RUFNAME|NOMBREDEPILA|PRENOM)");
    private static final Pattern LAST = Pattern.compile(
            WHOSE
                    + "(?:LAST(?:NAMES?)?|SURNAMES?|FAMILYNAME|NACHNAME|FAMILIENNAME|ZUNAME|(?:PRIMER|SEGUNDO|ER|O)?APELLIDOS?)");
    // Beside a column of first names it holds the last ones, as in German, and the other way round in Spanish.
    private static final Pattern NAME = Pattern.compile(WHOSE + "(?:(?:FULL|DISPLAY|VOLLSTANDIGER|SCHULER)?NAMES?"
            + "|NAMEN|NAMEOF(?:PUPIL|STUDENT)|NAMEVORNAME|NACHNAMEVORNAME|(?:LAST|SUR)(?:NAME)?(?:FIRST|FORE)(?:NAME)?"
            + "|NOMBRES?(?:COMPLETO|YAPELLIDOS|DELALUMNOA?)?|APELLIDOSY?NOMBRE)"
            + "|PUPILS?|STUDENTS?|PLAYER|SCHULER(?:IN|INNEN)?|ALUMN[OA]A?S?|ALUMNADO|ESTUDIANTES?");
    private static final Pattern TOTAL = Pattern.compile("(?:GRAND)?TOTAL|SUM|SUMME|GESAMT|ANZAHL");
    private static final Pattern NOT_A_LETTER = Pattern.compile("\\P{L}+");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern DIGIT_OR_AT = Pattern.compile("[\\d@]");
    private static final int MOST_TITLE_ROWS = 20;
    private static final int MOST_COLUMNS = 100;

    private final List<List<String>> rows;
    private final int headingRow;

    RegisterTable(List<List<String>> rows) {
        this.rows = rows.stream().filter(row -> filled(row) > 0).toList();
        headingRow = IntStream.range(0, Math.min(MOST_TITLE_ROWS, this.rows.size()))
                .filter(index -> !headedColumns(this.rows.get(index)).isEmpty())
                .boxed()
                .max(Comparator.comparing((Integer index) -> filled(this.rows.get(index)))
                        .thenComparing(index -> -index))
                .orElse(-1);
    }

    boolean hasHeadingsForTwoColumns() {
        return headingRow >= 0 && filled(rows.get(headingRow)) > 1;
    }

    List<String> names() {
        List<List<String>> body = headingRow >= 0 ? rows.subList(headingRow + 1, rows.size()) : withoutTitles();
        if (headingRow < 0
                && body.size() == 1
                && filled(body.get(0)) > 2
                && body.get(0).stream().allMatch(RegisterTable::isName)) {
            return body.get(0);
        }
        List<Integer> columns = headingRow >= 0 ? headedColumns(rows.get(headingRow)) : likeliestColumns(body);
        return body.stream()
                .filter(row -> headingRow < 0 || !row.equals(rows.get(headingRow)))
                .filter(row -> !TOTAL.matcher(letters(cell(row, 0))).matches())
                .map(row -> columns.stream().map(column -> cell(row, column)).collect(Collectors.joining(" ")))
                .map(RegisterReader::tidy)
                .filter(name -> LETTER.matcher(name).find())
                .toList();
    }

    /** The first names' column, then those of the last names. */
    private static List<Integer> headedColumns(List<String> headings) {
        List<Integer> first = headed(headings, FIRST).stream().limit(1).toList();
        List<Integer> last = headed(headings, LAST);
        List<Integer> name = headed(headings, NAME).stream().limit(1).toList();
        if (first.isEmpty() && last.isEmpty()) {
            return name;
        }
        return Stream.of(first.isEmpty() ? name : first, last.isEmpty() ? name : last)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Integer> headed(List<String> headings, Pattern heading) {
        return IntStream.range(0, Math.min(headings.size(), MOST_COLUMNS))
                .filter(column -> heading.matcher(letters(headings.get(column))).matches())
                // "Pupil 1" and "Name 2" are somebody, and "Apellido 1" is a heading.
                .filter(column -> heading == LAST
                        || !DIGIT_OR_AT.matcher(headings.get(column)).find())
                .boxed()
                .toList();
    }

    // A title is a lone cell above a wider table, or has a digit or a colon above names that have none.
    private List<List<String>> withoutTitles() {
        boolean wide = isUsual(rows, row -> filled(row) > 1);
        boolean plain = isUsual(rows, row -> isName(cell(row, 0)));
        return rows.stream()
                .dropWhile(row -> wide
                        ? filled(row) == 1
                        : plain && (!isName(cell(row, 0)) || cell(row, 0).contains(":")))
                .toList();
    }

    // Most names differ, which is not so in a column of forms, houses or sexes.
    private static List<Integer> likeliestColumns(List<List<String>> body) {
        int width =
                Math.min(MOST_COLUMNS, body.stream().mapToInt(List::size).max().orElse(0));
        List<Integer> varied = IntStream.range(0, width)
                .filter(column ->
                        isUsual(body, row -> LETTER.matcher(cell(row, column)).find()))
                .filter(column -> width == 1
                        || 2
                                        * body.stream()
                                                .map(row -> cell(row, column))
                                                .distinct()
                                                .count()
                                > body.size())
                .boxed()
                .toList();
        List<Integer> names = varied.stream()
                .filter(column -> isUsual(body, row -> isName(cell(row, column))))
                .toList();
        if (names.isEmpty()) {
            return varied.stream().limit(1).toList();
        }
        int column = names.get(0);
        boolean whole =
                body.stream().filter(row -> cell(row, column).contains(" ")).count() * 4 > 3L * body.size();
        return whole || !names.contains(column + 1) ? List.of(column) : List.of(column, column + 1);
    }

    private static boolean isUsual(List<List<String>> rows, Predicate<List<String>> test) {
        return 2 * rows.stream().filter(test).count() > rows.size();
    }

    // One Latin letter is an initial or a grade, but one Chinese character is a name.
    private static boolean isName(String cell) {
        return LETTER.matcher(cell).find() && !DIGIT_OR_AT.matcher(cell).find() && !cell.matches("\\p{Alpha}");
    }

    private static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static String cell(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }

    private static String letters(String cell) {
        return NOT_A_LETTER.matcher(NameOrder.plain(cell)).replaceAll("");
    }
}
