package hunch.core.guess;

import hunch.core.input.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** One entry of a letter list or a word list, and the line that it is on. */
record ListEntry(int line, String text) {
    /** The quotation marks that spreadsheets and word processors put around entries. */
    static final String QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb";

    private static final Pattern LINE_END = Pattern.compile("\\r\\n|[\\n-\\r\u0085\u2028\u2029]");
    private static final Pattern SPACE = Pattern.compile("\\p{Zs}");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    // Normalizing takes quadratic time in the marks on one letter. What is kept of them is still too long for a word.
    private static final Pattern PILED_MARKS = Pattern.compile("(\\p{M}{" + WordList.LONGEST_WORD + "})\\p{M}+");

    static List<String> lines(String text) {
        return List.of(LINE_END.split(text, -1));
    }

    /** Returns the entries of each line that has any. The splitter sees composed accents and plain spaces. */
    static List<List<ListEntry>> byLine(String text, Function<String, List<String>> splitter) {
        String visible = INVISIBLE.matcher(SPACE.matcher(text).replaceAll(" ")).replaceAll("");
        List<String> lines = lines(Unicode.nfc(PILED_MARKS.matcher(visible).replaceAll("$1")));
        var byLine = new ArrayList<List<ListEntry>>();
        for (int index = 0; index < lines.size(); index++) {
            var entries = new ArrayList<ListEntry>();
            for (String entry : splitter.apply(lines.get(index))) {
                entries.add(new ListEntry(index + 1, entry));
            }
            if (!entries.isEmpty()) {
                byLine.add(entries);
            }
        }
        return byLine;
    }
}
