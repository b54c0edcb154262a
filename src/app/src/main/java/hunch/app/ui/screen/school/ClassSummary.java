package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.service.school.Marks;
import hunch.app.service.school.PupilMark;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Mistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class's marks as they are shown. */
public final class ClassSummary {
    /** A habit, who has it, and what to tell them. */
    public record Need(String heading, String pupils, String tip) {
        public String getHeading() {
            return heading;
        }

        public String getPupils() {
            return pupils;
        }

        public String getTip() {
            return tip;
        }
    }

    private static final int MOST_NAMED = 40;
    private static final int LONGEST_UNBROKEN = 24;

    private final Messages messages;
    private final Marks marks;
    private final List<MarkRow> rows;

    ClassSummary(Messages messages, Marks marks, boolean anonymous) {
        this.messages = messages;
        this.marks = marks;
        // Numbered in the order of their codes, since the order of the register would give the names away.
        var numbers = new HashMap<PlayerName, Integer>();
        marks.all().stream()
                .filter(mark -> anonymous)
                .map(mark -> Map.entry(mark.handIn().code(), mark.pupil()))
                .sorted(Map.Entry.comparingByKey())
                .forEach(coded -> numbers.putIfAbsent(coded.getValue(), numbers.size() + 1));
        rows = marks.all().stream()
                .sorted(Comparator.comparing(mark -> numbers.getOrDefault(mark.pupil(), 0)))
                .map(mark -> row(
                        mark,
                        anonymous
                                ? messages.text("marks.anonymous", numbers.getOrDefault(mark.pupil(), 0))
                                : mark.pupil().text()))
                .toList();
    }

    private MarkRow row(PupilMark mark, String name) {
        var notes = new ArrayList<String>();
        if (marks.lines(mark.pupil()) > 1) {
            notes.add(messages.text("marks.lines", marks.lines(mark.pupil())));
        }
        if (!mark.handIn().hinted().isEmpty()) {
            notes.add(messages.text("marks.hinted"));
        }
        mark.habit().ifPresent(habit -> notes.add(messages.name("mistake.name", habit)));
        return new MarkRow(
                mark,
                name,
                messages.text("marks.wonOf", mark.won(), mark.handIn().rounds().size()),
                String.join(", ", notes));
    }

    /** In the order of their names. */
    public List<MarkRow> getRows() {
        return rows;
    }

    public Histogram getSkills() {
        return Histogram.ofSkill(messages, marks);
    }

    public Histogram getFirstGuesses() {
        return Histogram.ofFirstGuesses(messages, marks);
    }

    /** The commonest habit first. */
    public List<Need> getNeeds() {
        List<Need> needs = Stream.of(Mistake.values())
                .map(habit -> Map.entry(habit, having(habit)))
                .filter(each -> !each.getValue().isEmpty())
                .sorted(Comparator.comparing(each -> -each.getValue().size()))
                .map(each -> need(each.getKey(), each.getValue()))
                .toList();
        return needs.isEmpty()
                ? List.of(new Need(messages.text("marks.noNeeds"), "", messages.text("marks.noNeedsTip")))
                : needs;
    }

    private List<String> having(Mistake habit) {
        return rows.stream()
                .filter(row -> row.mark().habit().equals(Optional.of(habit)))
                .map(MarkRow::name)
                .distinct()
                .toList();
    }

    private Need need(Mistake habit, List<String> names) {
        // A line breaks between names, not within one that fits on it.
        String named = names.stream()
                .limit(MOST_NAMED)
                .map(name -> name.length() > LONGEST_UNBROKEN ? name : name.replace(' ', '\u00a0'))
                .collect(Collectors.joining(names.stream().anyMatch(name -> name.contains(",")) ? "; " : ", "));
        return new Need(
                messages.text("marks.need", messages.name("mistake.name", habit), names.size()),
                names.size() > MOST_NAMED ? messages.text("marks.andMore", named, names.size() - MOST_NAMED) : named,
                messages.name("mistake.tip", habit));
    }
}
