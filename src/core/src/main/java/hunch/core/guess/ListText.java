package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What letter lists and word lists have in common: entries on numbered lines, perhaps under a title.
 *
 * @param title the first line, if it was set aside
 */
record ListText(List<Item> items, Optional<String> title) {
    private static final Pattern LINE_END = Pattern.compile("\\R");

    /** One entry, and the line that it is on. */
    record Item(int line, String text) {}

    /** Finds the entries. The first line that has any is a title if it passes the test and others follow. */
    static ListText read(String text, Pattern entry, Predicate<List<String>> isTitle) {
        var items = new ArrayList<Item>();
        String[] lines = LINE_END.split(Normalizer.normalize(text, Normalizer.Form.NFC), -1);
        for (int line = 1; line <= lines.length; line++) {
            for (var found = entry.matcher(lines[line - 1]); found.find(); ) {
                items.add(new Item(line, found.group()));
            }
        }
        List<String> first = items.stream()
                .takeWhile(item -> item.line() == items.get(0).line())
                .map(Item::text)
                .toList();
        return first.size() < items.size() && isTitle.test(first)
                ? new ListText(items.subList(first.size(), items.size()), Optional.of(String.join(" ", first)))
                : new ListText(items, Optional.empty());
    }

    /** Refuses an entry that an alphabet cannot spell, naming the one that spells most of the list, if any can. */
    RefusedException foreign(Item item, Alphabet chosen) {
        List<String> different =
                items.stream().map(Item::text).distinct().limit(1000).toList();
        return Stream.of(Alphabet.values())
                .filter(alphabet -> spells(alphabet, item.text()))
                .max(Comparator.comparingLong(alphabet -> different.stream()
                        .filter(text -> spells(alphabet, text))
                        .count()))
                .map(fitting -> new RefusedException(new Refusal.ListAlphabet(item.line(), item.text(), fitting.id())))
                .orElseGet(() -> new RefusedException(new Refusal.ListEntry(
                        item.line(), item.text(), chosen.letter(0), chosen.letter(chosen.size() - 1))));
    }

    private static boolean spells(Alphabet alphabet, String text) {
        return alphabet.spells(WordOrder.unjoined(alphabet.lowerCase(text)));
    }
}
