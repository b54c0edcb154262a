package hunch.core.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How teachers write a line of a word list: with bullets, quotes, and short forms such as {@code garden(er)}. */
final class WordNotation {
    private static final int LONGEST_SHORT_FORM = 3 * WordList.LONGEST_WORD;
    private static final String WORD = "[\\p{L}\\p{M}'\u2019-]+";
    private static final String ENDING = "[-\u2013]\\p{L}+";
    private static final Pattern BULLET = Pattern.compile("^[ \\t]*+(?:\\d++[.)]|[-*\u2022\u2013](?=[ \\t]))");
    private static final Pattern OPTIONAL_LETTERS = Pattern.compile("(\\p{L}*)\\((\\p{L}+)\\)(\\p{L}*)");
    private static final Pattern ENDINGS = Pattern.compile("(\\p{L}+) ?\\((" + ENDING + "(?:, ?" + ENDING + ")*)\\)");
    private static final Pattern ALTERNATIVES = Pattern.compile(WORD + "(?: ?/ ?" + WORD + ")+");
    private static final Pattern WITH_REMARK = Pattern.compile("(" + WORD + ") (\\(.*\\))");

    private WordNotation() {}

    /** Returns a line's entries, with each short form written out. */
    static List<String> entries(String line, boolean spacesSeparate) {
        String bare = BULLET.matcher(line).replaceFirst("").strip();
        if (bare.startsWith("#")) {
            return List.of(bare);
        }
        String separators = spacesSeparate ? " " : "\t,;";
        int end = bare.endsWith(".") ? bare.length() - 1 : bare.length();
        var entries = new ArrayList<String>();
        int start = 0;
        for (int at = 0; at <= end; at++) {
            if (at == end || separators.indexOf(bare.charAt(at)) >= 0) {
                entries.addAll(writtenOut(unquoted(bare.substring(start, at))));
                start = at + 1;
            } else if (bare.charAt(at) == '(') {
                // The commas of "equip (-ped, -ment)" are inside one entry.
                at += Math.max(
                        0,
                        bare.substring(at, Math.min(end, at + WordList.LONGEST_WORD))
                                .indexOf(')'));
            }
        }
        return entries;
    }

    private static String unquoted(String entry) {
        int start = 0;
        int end = entry.length();
        while (start < end && isPadding(entry.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(entry.charAt(end - 1))) {
            end--;
        }
        return entry.substring(start, end);
    }

    private static boolean isPadding(char character) {
        return character == ' ' || ListEntry.QUOTES.indexOf(character) >= 0;
    }

    private static List<String> writtenOut(String entry) {
        if (entry.isEmpty()) {
            return List.of();
        }
        if (entry.length() > LONGEST_SHORT_FORM || !(entry.contains("(") || entry.contains("/"))) {
            return List.of(entry);
        }
        Matcher optional = OPTIONAL_LETTERS.matcher(entry);
        if (optional.matches() && !(optional.group(1) + optional.group(3)).isEmpty()) {
            return List.of(
                    optional.group(1) + optional.group(3), optional.group(1) + optional.group(2) + optional.group(3));
        }
        Matcher endings = ENDINGS.matcher(entry);
        if (endings.matches()) {
            var words = new ArrayList<>(List.of(endings.group(1)));
            for (String ending : endings.group(2).split(", ?", -1)) {
                words.add(endings.group(1) + ending.substring(1));
            }
            return words;
        }
        if (ALTERNATIVES.matcher(entry).matches()) {
            return List.of(entry.split(" ?/ ?", -1));
        }
        Matcher remark = WITH_REMARK.matcher(entry);
        return remark.matches() ? List.of(remark.group(1), remark.group(2)) : List.of(entry);
    }
}
