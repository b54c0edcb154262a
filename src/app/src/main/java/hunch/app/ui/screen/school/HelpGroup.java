package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.model.StoredHandIn;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookCell;
import hunch.core.coach.GuessingStyle;
import hunch.core.coach.Understanding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pupils who need the same thing, and what to tell them. */
public record HelpGroup(String heading, String pupils, String tip) {
    private static final int MOST_NAMED = 40;
    private static final int LONGEST_UNBROKEN = 24;

    /** Those who do not understand yet by how they guess, the largest group first, then those with no verdict. */
    static List<HelpGroup> of(Messages messages, PupilNames names, Markbook markbook, int column) {
        Function<Predicate<MarkbookCell>, List<String>> pupils = test -> names.rows(markbook).stream()
                .filter(row -> test.test(row.cells().get(column)))
                .map(names::of)
                .toList();
        var groups = new ArrayList<HelpGroup>();
        Stream.of(GuessingStyle.values())
                .map(style -> Map.entry(
                        style,
                        pupils.apply(cell ->
                                cell.counted().flatMap(StoredHandIn::style).equals(Optional.of(style)))))
                .sorted(Comparator.comparing(group -> -group.getValue().size()))
                .forEach(group -> of(
                                messages,
                                messages.name("style.name", group.getKey()),
                                group.getValue(),
                                messages.name("style.tip", group.getKey()))
                        .ifPresent(groups::add));
        if (groups.isEmpty() && markbook.understand(column) > 0) {
            groups.add(new HelpGroup(messages.text("marks.noNeeds"), "", messages.text("marks.noNeedsTip")));
        }
        of(
                        messages,
                        messages.name("markbook.verdict", Understanding.UNCLEAR),
                        pupils.apply(cell -> cell.is(Understanding.UNCLEAR)),
                        messages.text("marks.reasonUnclear"))
                .ifPresent(groups::add);
        of(messages, messages.text("markbook.nothingIn"), pupils.apply(cell -> !cell.isIn()), "")
                .ifPresent(groups::add);
        return groups;
    }

    public String getHeading() {
        return heading;
    }

    public String getPupils() {
        return pupils;
    }

    public String getTip() {
        return tip;
    }

    // A line breaks between names, and not within one that fits on it.
    private static Optional<HelpGroup> of(Messages messages, String heading, List<String> names, String tip) {
        String named = names.stream()
                .limit(MOST_NAMED)
                .map(name -> name.length() > LONGEST_UNBROKEN ? name : name.replace(' ', '\u00a0'))
                .collect(Collectors.joining(names.stream().anyMatch(name -> name.contains(",")) ? "; " : ", "));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(new HelpGroup(
                        messages.text("marks.need", heading, names.size()),
                        names.size() > MOST_NAMED
                                ? messages.text("marks.andMore", named, names.size() - MOST_NAMED)
                                : named,
                        tip));
    }
}
