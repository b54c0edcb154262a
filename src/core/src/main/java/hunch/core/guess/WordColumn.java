package hunch.core.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The column of words in a saved spreadsheet that has other columns too, such as meanings.
 *
 * @param text the column's cells, each on the line that it came from
 * @param otherHeadings the headings of the columns that were left out
 */
record WordColumn(String text, List<String> otherHeadings) {
    private static final int MOST_TITLE_LINES = 10;
    private static final Set<String> HEADINGS = Set.of(
            "word",
            "words",
            "spellings",
            "vocabulary",
            "palabra",
            "palabras",
            "vocabulario",
            "wort",
            "wörter",
            "lernwörter",
            "vokabeln");
    private static final Set<String> OTHER_HEADINGS = Set.of(
            "#",
            "no",
            "no.",
            "nr",
            "nr.",
            "number",
            "meaning",
            "definition",
            "example",
            "translation",
            "notes",
            "significado",
            "definición",
            "ejemplo",
            "traducción",
            "bedeutung",
            "beispiel",
            "übersetzung");

    static boolean isHeading(String cell) {
        return HEADINGS.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Finds the column under a heading such as "Word", if the text is such a table. */
    static Optional<WordColumn> find(String text) {
        List<String> lines = ListEntry.lines(text);
        for (int top = 0; top < Math.min(MOST_TITLE_LINES, lines.size()); top++) {
            for (char separator : "\t;,".toCharArray()) {
                List<String> headings = cells(lines.get(top), separator);
                if (headings.size() > 1
                        && headings.stream().filter(WordColumn::isHeading).count() == 1) {
                    return under(lines, top, separator);
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<WordColumn> under(List<String> lines, int top, char separator) {
        List<String> headings = cells(lines.get(top), separator);
        int column = headings.indexOf(
                headings.stream().filter(WordColumn::isHeading).findFirst().orElseThrow());
        List<List<String>> rows =
                lines.stream().skip(top).map(line -> cells(line, separator)).toList();
        List<String> others = headings.stream()
                .filter(cell -> !cell.isEmpty() && !isHeading(cell))
                .toList();
        boolean named = others.stream().allMatch(cell -> OTHER_HEADINGS.contains(cell.toLowerCase(Locale.ROOT)));
        if (others.isEmpty() || (!named && !looksLikeATable(rows, column))) {
            return Optional.empty();
        }
        String above = lines.stream().limit(top).map(line -> line + "\n").collect(Collectors.joining());
        String words = rows.stream()
                .map(row -> column < row.size() ? row.get(column) : "")
                .collect(Collectors.joining("\n"));
        return Optional.of(new WordColumn(above + words, others));
    }

    // "word, work, worm" may also begin a grid of words. There, only the last row has a cell that is not one word.
    private static boolean looksLikeATable(List<List<String>> rows, int column) {
        List<List<String>> filled =
                rows.stream().filter(row -> !String.join("", row).isEmpty()).toList();
        if (filled.stream().anyMatch(row -> row.size() != filled.get(0).size())) {
            return false;
        }
        for (List<String> row : filled.subList(0, filled.size() - 1)) {
            for (int index = 0; index < row.size(); index++) {
                if (index != column && !WordListReader.isWordInSomeScript(row.get(index))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<String> cells(String line, char separator) {
        var cells = new ArrayList<String>();
        var cell = new StringBuilder();
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            char character = line.charAt(at);
            if (character == '"') {
                quoted = !quoted;
            } else if (character == separator && !quoted) {
                cells.add(cell.toString().strip());
                cell.setLength(0);
            } else {
                cell.append(character);
            }
        }
        cells.add(cell.toString().strip());
        return cells;
    }
}
