package hunch.app.service.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.ImportProblem;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.testing.SchoolFiles;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class of 30 does six assignments, and the markbook must be the one that was planted. */
class WholeTermTest {
    private static final int ASSIGNMENTS = 6;
    private static final List<String> FIRST =
            List.of("Ada", "Zo\u00eb", "\u0141ucja", "Mary Ann", "Robert", "\u0418\u0440\u0430");
    private static final List<String> LAST = List.of("Oak", "O'Neil", "van Dyke", "Garc\u00eda", "Li");
    private static final int NICKNAMED = 4;
    private static final int TWIN = 0;
    private static final int OTHER_TWIN = 29;

    @TempDir
    Path folder;

    @Test
    void theMarkbookIsTheOneThatWasPlanted() throws IOException {
        Teacher teacher = Teacher.at(folder.resolve("data"));
        String classId = teacher.classes().create("5B").join();
        List<List<String>> register = Stream.concat(
                        Stream.of(List.of("No.", "Last name", "First name")),
                        seats().mapToObj(seat -> List.of(String.valueOf(seat + 1), last(seat), first(seat))))
                .toList();
        teacher.classes()
                .addRegister(classId, SchoolFiles.write(folder, "5b.xlsx", SchoolFiles.workbook(register)))
                .join();
        var late = new ArrayList<String>();
        var twinsLines = new HashMap<String, Integer>();
        for (int week = 0; week < ASSIGNMENTS; week++) {
            Assignment assignment = teacher.set(classId, "Week " + week);
            var onTime = new ArrayList<HandIn>();
            for (int seat : seats().toArray()) {
                if (!isAbsent(seat, week)) {
                    HandIn handIn =
                            (halves(seat, week) ? Habit.HALVES : Habit.COUNTS_UP).play(assignment, typedName(seat));
                    if (seat == TWIN || seat == OTHER_TWIN) {
                        twinsLines.put(handIn.code(), seat);
                    }
                    if (seat % 9 == week) {
                        late.add(handIn.line());
                    } else {
                        onTime.add(handIn);
                    }
                }
            }
            teacher.inbox().takeFiles(List.of(deliver(week, onTime)), null).join();
            addNames(teacher, onTime);
            link(teacher, twinsLines);
        }
        Collections.reverse(late);
        assertThat(teacher.paste(String.join("\n", late)).added()).isEqualTo(late.size());
        link(teacher, twinsLines);

        Teacher later = Teacher.at(folder.resolve("data"));
        assertThat(later.verdicts())
                .isEqualTo(seats().mapToObj(WholeTermTest::planted).toList());
        assertThat(later.school().waiting()).isZero();
        assertThat(later.row("Robert Oak").pupil().aliases()).containsExactly(PlayerName.of("Bobby"));
        assertThat(later.markbook().rows().subList(0, 7))
                .extracting(MarkbookRow::change)
                .startsWith(MarkbookRow.Change.KNEW_IT, MarkbookRow.Change.GOT_IT)
                .endsWith(MarkbookRow.Change.NOT_YET);

        assertMovesToAColleague(later);
    }

    private void assertMovesToAColleague(Teacher later) throws IOException {
        Path file = folder.resolve("5b.hunchclass");
        Classes.save(later.markbook(), file);
        Teacher colleague = Teacher.at(folder.resolve("colleague"));
        assertThat(colleague.inbox().takeFiles(List.of(file), null).join().added())
                .isEqualTo(later.markbook().handIns().size());
        assertThat(colleague.inbox().takeFiles(List.of(file), null).join().added())
                .isZero();
        assertThat(colleague.school().classes()).isEqualTo(later.school().classes());
        assertThat(colleague.markbook().assignments())
                .isEqualTo(later.markbook().assignments());
        assertThat(colleague.markbook().rows()).isEqualTo(later.markbook().rows());
    }

    // About one bare code in a hundred fits two of the pupils, and waits for its name.
    private static void addNames(Teacher teacher, List<HandIn> handIns) {
        List<ImportProblem> problems = teacher.school().problems();
        assertThat(problems).hasSizeLessThan(2).allMatch(problem -> problem.cause() == ImportProblem.Cause.NAMELESS);
        problems.forEach(problem -> handIns.stream()
                .filter(handIn -> problem.text().endsWith(handIn.code()))
                .forEach(handIn -> teacher.inbox()
                        .correct(problem, handIn.pupil() + " " + handIn.code())
                        .join()));
    }

    private static void link(Teacher teacher, Map<String, Integer> twinsLines) {
        for (UnlinkedName name : teacher.school().unlinkedNames()) {
            int seat = name.isShared() ? twinsLines.get(name.lines().get(0).code()) : NICKNAMED;
            teacher.classes()
                    .link(name, name.markbook().rows().get(seat).pupil())
                    .join();
        }
    }

    private Path deliver(int week, List<HandIn> handIns) throws IOException {
        Path into = Files.createDirectory(folder.resolve("week" + week));
        Function<Function<HandIn, String>, String> text =
                row -> handIns.stream().map(row).collect(Collectors.joining("\r\n"));
        Function<Function<String, byte[]>, Map<String, byte[]>> files =
                kind -> handIns.stream().collect(Collectors.toMap(HandIn::code, handIn -> kind.apply(handIn.line())));
        switch (week) {
            case 0 ->
                Fixtures.file(
                        into,
                        "paper.txt",
                        text.apply(handIn -> handIn.pupil() + " "
                                + handIn.code().toLowerCase(Locale.ROOT).replace('-', ' ')));
            case 1 ->
                Fixtures.file(
                        into,
                        "form.csv",
                        text.apply(handIn -> "9:01;" + handIn.code() + ";\"" + handIn.pupil() + "\""));
            case 2 ->
                SchoolFiles.write(
                        into,
                        "form.xlsx",
                        SchoolFiles.workbook(handIns.stream()
                                .map(handIn -> List.of("anonymous", isTwin(handIn) ? handIn.line() : handIn.code()))
                                .toList()));
            case 3 ->
                files.apply(SchoolFiles::mail).forEach((name, mail) -> SchoolFiles.write(into, name + ".eml", mail));
            case 4 ->
                files.apply(SchoolFiles::word).forEach((name, word) -> SchoolFiles.write(into, name + ".docx", word));
            default ->
                SchoolFiles.write(
                        into,
                        "moodle.zip",
                        SchoolFiles.zip(files.apply(SchoolFiles::html).entrySet().stream()
                                .collect(Collectors.toMap(
                                        page -> page.getKey() + "_assignsubmission_onlinetext/onlinetext.html",
                                        Map.Entry::getValue))));
        }
        return into;
    }

    private static boolean isTwin(HandIn handIn) {
        return handIn.pupil().text().equals(typedName(TWIN));
    }

    private static String planted(int seat) {
        return IntStream.range(0, ASSIGNMENTS)
                .mapToObj(week -> isAbsent(seat, week) ? "-" : halves(seat, week) ? "Y" : "N")
                .collect(Collectors.joining("", first(seat) + " " + last(seat) + " ", ""));
    }

    // One twin always halves and the other never, so that their lines differ.
    private static boolean halves(int seat, int week) {
        return seat != OTHER_TWIN && week >= seat % 7;
    }

    private static boolean isAbsent(int seat, int week) {
        return (seat + 3 * week) % 11 == 10;
    }

    private static String typedName(int seat) {
        if (seat == NICKNAMED) {
            return "Bobby";
        }
        return seat % 4 == 3 ? last(seat) + ", " + first(seat) : first(seat) + " " + last(seat);
    }

    private static String first(int seat) {
        return FIRST.get(seat % OTHER_TWIN % FIRST.size());
    }

    private static String last(int seat) {
        return LAST.get(seat % OTHER_TWIN / FIRST.size());
    }

    private static IntStream seats() {
        return IntStream.range(0, 30);
    }
}
