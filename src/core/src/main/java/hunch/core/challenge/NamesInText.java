package hunch.core.challenge;

import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists what could be a name in a row of a form or a line typed up from paper. */
public final class NamesInText {
    private static final Pattern SEPARATOR = Pattern.compile("[\\t,;|\\[\\]()]|:(?![0-9])| - ");
    private static final Pattern EDGES = Pattern.compile("^[ \"*-]++|(?<![ \"*-])[ \"*-]++$");
    private static final int MOST_WORDS = 6;
    private static final int MOST_CELLS = 30;

    private NamesInText() {}

    /** Returns each cell, and each two neighbouring cells as one name in either order. */
    public static Set<PlayerName> inCells(String row) {
        var names = new LinkedHashSet<PlayerName>();
        String before = "";
        for (String cell : cells(row).stream().limit(MOST_CELLS).toList()) {
            name(cell).ifPresent(names::add);
            if (!before.isEmpty()) {
                Stream.of(before + " " + cell, cell + " " + before, before + ", " + cell)
                        .forEach(both -> name(both).ifPresent(names::add));
            }
            before = cell;
        }
        return names;
    }

    /** Returns the cells that hold anything, without their quotes. */
    public static List<String> cells(String row) {
        return Stream.of(SEPARATOR.split(row))
                .map(cell -> EDGES.matcher(cell).replaceAll(""))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** Returns the name, unless the text is empty or too long for one. */
    public static Optional<PlayerName> name(String text) {
        try {
            return Optional.of(PlayerName.of(text));
        } catch (RefusedException noName) {
            return Optional.empty();
        }
    }

    /** Returns the cells on both sides of a code, and the words that lead up to it or follow it. */
    static Set<PlayerName> around(String before, String after) {
        Set<PlayerName> names = inCells(before);
        names.addAll(inCells(after));
        var runs = new ArrayList<List<String>>();
        List<String> last = List.of(lastCell(before).split(" +"));
        List<String> first =
                List.of(cells(after).stream().findFirst().orElse("").split(" +"));
        for (int words = 1; words <= MOST_WORDS; words++) {
            runs.add(last.subList(Math.max(0, last.size() - words), last.size()));
            runs.add(first.subList(0, Math.min(words, first.size())));
        }
        runs.stream().distinct().forEach(run -> name(String.join(" ", run)).ifPresent(names::add));
        return names;
    }

    static String lastCell(String row) {
        List<String> cells = cells(row);
        return cells.isEmpty() ? "" : cells.get(cells.size() - 1);
    }
}
