package hunch.app.service.school;

import hunch.app.model.Pupil;
import hunch.app.model.PupilMark;
import hunch.app.model.StoredNames;
import hunch.app.service.export.ExportTable;
import hunch.app.service.school.documents.Document;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.DocumentReader;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Scale;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;

/** One assignment's marks as a table, with a row for each different line. The columns are promised for good. */
public final class MarksExport implements ExportTable {
    private static final List<String> HEADER = List.of(
            "player",
            "rounds",
            "won",
            "skill",
            "guesses",
            "hinted",
            "habit",
            "first_guesses",
            "lines",
            "hand_in",
            "understands");
    // Earlier releases lacked the last column.
    private static final Pattern HEADER_LINE = Pattern.compile(
            String.join("[,\t]", HEADER.subList(0, HEADER.size() - 1)) + "(?:[,\t]understands)?(?:\\R|$)");

    /** The lines that stand under one name, and how many lines that name has in all. */
    private record NamedMarks(String name, List<PupilMark> marks, int lines) {}

    private final List<NamedMarks> names = new ArrayList<>();

    private MarksExport() {}

    /** In the register's order and under its names. Other names follow, in their own order. */
    public static MarksExport of(Register register, List<PupilMark> marks) {
        Map<List<Pupil>, List<PupilMark>> byPupils =
                marks.stream().collect(Collectors.groupingBy(mark -> register.called(mark.pupil())));
        var export = new MarksExport();
        // Nothing tells pupils of one name apart, so each is dealt one of its lines and the last gets the rest.
        var dealt = new HashMap<Pupil, List<PupilMark>>();
        byPupils.forEach((pupils, lines) -> IntStream.range(0, pupils.isEmpty() ? 0 : lines.size())
                .forEach(index -> dealt.computeIfAbsent(
                                pupils.get(Math.min(index, pupils.size() - 1)), first -> new ArrayList<>())
                        .add(lines.get(index))));
        register.pupils().forEach(pupil -> export.add(pupil.name(), dealt.getOrDefault(pupil, List.of())));
        export.addByName(byPupils.getOrDefault(List.<Pupil>of(), List.of()));
        return export;
    }

    /** One column of a markbook, with the teacher's links. It replays every line, so it blocks. */
    public static MarksExport of(Markbook markbook, int column) {
        Assignment assignment = markbook.assignments().get(column).assignment();

        var export = new MarksExport();
        markbook.rows()
                .forEach(row -> export.add(
                        row.pupil().name(),
                        PupilMark.of(assignment, row.cells().get(column).lines())));
        export.addByName(PupilMark.of(assignment, markbook.unlinked()));
        return export;
    }

    /** Whether this is the text of a marks file as Hunch wrote it. */
    static boolean isOne(String text) {
        return HEADER_LINE.matcher(text).lookingAt();
    }

    /** Whether a file holds marks that Hunch wrote for this assignment, and nothing that marking it would lose. Blocks. */
    public static boolean canBeRemade(Path file, Assignment assignment) {
        try {
            List<Document> documents = DocumentReader.all(file);
            return documents.size() == 1
                    && isOne(documents.get(0).text())
                    && new DocumentSearch(HandInMatcher.of(assignment), documents.get(0))
                            .result()
                            .problems()
                            .isEmpty();
        } catch (DocumentException unusable) {
            return false;
        }
    }

    @Override
    public void forEachRow(IOConsumer<List<?>> rows) throws IOException {
        rows.accept(HEADER);
        for (NamedMarks named : names) {
            if (named.marks().isEmpty()) {
                rows.accept(List.of(named.name(), "", "", "", "", "", "", "", 0, "", ""));
            }
            for (PupilMark mark : named.marks()) {
                rows.accept(row(named, mark));
            }
        }
    }

    private void add(String name, List<PupilMark> marks) {
        names.add(new NamedMarks(name, marks, marks.size()));
    }

    private void addByName(List<PupilMark> marks) {
        Map<PlayerName, Long> lines =
                marks.stream().collect(Collectors.groupingBy(PupilMark::pupil, Collectors.counting()));
        marks.stream()
                .sorted(Comparator.comparing(PupilMark::pupil, NameOrder.COMPARATOR))
                .forEach(mark -> names.add(new NamedMarks(
                        mark.pupil().text(),
                        List.of(mark),
                        lines.getOrDefault(mark.pupil(), 0L).intValue())));
    }

    private static List<?> row(NamedMarks named, PupilMark mark) {
        HandIn handIn = mark.handIn();
        Scale scale = handIn.assignment().rules().scale();
        return List.of(
                named.name(),
                handIn.rounds().size(),
                mark.won(),
                mark.skill().isPresent() ? mark.skill().getAsInt() : "",
                mark.guesses(),
                handIn.hinted().size(),
                mark.habit().map(StoredNames::name).orElse(""),
                ExportTable.list(mark.firstGuesses().stream().map(scale::label)),
                named.lines(),
                handIn.line(),
                StoredNames.name(mark.understanding()));
    }
}
