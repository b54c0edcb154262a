package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Unicode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Sorts the entries of a word list's text into words, and titles or other entries that are skipped. */
final class WordListReader {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t-\\r\u0085\u2028\u2029]");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");

    private final WordOrder order;
    private final List<String> titles = new ArrayList<>();
    private final List<ListEntry> entries = new ArrayList<>();

    WordListReader(String text, Alphabet alphabet) {
        order = new WordOrder(alphabet);
        boolean spacesSeparate = !SEPARATOR.matcher(text.strip()).find();
        Optional<WordColumn> column = WordColumn.find(text);
        List<List<ListEntry>> lines = ListEntry.byLine(
                column.map(WordColumn::text).orElse(text), line -> WordNotation.entries(line, spacesSeparate));
        int titleLines = titleLines(lines);
        lines.subList(0, titleLines).forEach(line -> line.forEach(title -> titles.add(title.text())));
        column.ifPresent(table -> titles.addAll(table.otherHeadings()));
        lines.subList(titleLines, lines.size()).forEach(entries::addAll);
    }

    /** Reads the list, or throws {@link RefusedException} if it is in another alphabet or has too few words. */
    WordList read() {
        var words = new LinkedHashSet<String>();
        var unplayable = new ArrayList<ListEntry>();
        for (ListEntry entry : entries) {
            spelling(entry, order).ifPresentOrElse(words::add, () -> unplayable.add(entry));
        }
        List<ListEntry> foreign = unplayable.stream()
                .filter(entry -> isWordInSomeScript(entry.text()))
                .toList();
        if (!foreign.isEmpty()) {
            requireChosenAlphabet(foreign, words.size());
        }
        if (words.size() < 2) {
            throw new RefusedException(
                    unplayable.isEmpty() ? new Refusal.ListTooShort() : whyNot(unplayable.get(unplayable.size() - 1)));
        }
        var skipped = new LinkedHashSet<>(titles);
        unplayable.forEach(entry -> skipped.add(entry.text()));
        return new WordList(order.alphabet(), order.sorted(words), List.copyOf(skipped));
    }

    // A heading such as "Word" counts only at the top, or under lines that are no lists of words either.
    private static int titleLines(List<List<ListEntry>> lines) {
        int count = 0;
        for (int index = 0; index < lines.size() - 1; index++) {
            List<ListEntry> line = lines.get(index);
            if (line.size() == 1 && WordColumn.isHeading(line.get(0).text())) {
                count = index + 1;
            } else if (line.stream().allMatch(entry -> isWordInSomeScript(entry.text()))) {
                break;
            }
        }
        return count;
    }

    private void requireChosenAlphabet(List<ListEntry> foreign, int playable) {
        List<ListEntry> all = entries.stream()
                .filter(entry -> isWordInSomeScript(entry.text()))
                .toList();
        if (playable >= 2 && order.alphabet() == Alphabet.EN && isMostlyEnglish(all)) {
            return;
        }
        List<String> fitting = AlphabetAdvice.fitting(
                foreign.get(0),
                other -> all.stream()
                        .allMatch(entry -> spelling(entry, new WordOrder(other)).isPresent()));
        if (!fitting.isEmpty() || 2 * foreign.size() > all.size()) {
            throw new RefusedException(AlphabetAdvice.refusal(foreign.get(0), order.alphabet(), fitting));
        }
    }

    // Spanish spells "apple, café, pear" too, and only the dictionary can tell that it is an English list.
    private static boolean isMostlyEnglish(List<ListEntry> words) {
        long english = words.stream()
                .map(word -> ACCENT.matcher(Unicode.nfd(word.text().toLowerCase(Locale.ROOT)))
                        .replaceAll(""))
                .filter(Lexicon.english()::contains)
                .count();
        return 4 * english > 3L * words.size();
    }

    private Refusal whyNot(ListEntry entry) {
        if (entry.text().contains(" ")) {
            return new Refusal.ListPhrase(entry.line(), entry.text());
        }
        return entry.text().length() > WordList.LONGEST_WORD
                ? new Refusal.ListLongWord(entry.line(), entry.text(), WordList.LONGEST_WORD)
                : AlphabetAdvice.refusal(entry, order.alphabet(), List.of());
    }

    static boolean isWordInSomeScript(String text) {
        return text.length() <= WordList.LONGEST_WORD
                && LETTERS.matcher(WordOrder.withoutJoiners(text.replace('\u2019', '\'')))
                        .matches();
    }

    private static Optional<String> spelling(ListEntry entry, WordOrder order) {
        if (entry.text().length() > WordList.LONGEST_WORD || entry.text().isBlank()) {
            return Optional.empty();
        }
        return Optional.of(order.spelling(entry.text())).filter(order::isWord);
    }
}
