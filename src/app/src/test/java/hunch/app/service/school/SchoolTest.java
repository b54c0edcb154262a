package hunch.app.service.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.players.Players;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchoolTest {
    @TempDir
    Path folder;

    private Teacher teacher;
    private String classId;
    private Assignment first;

    @BeforeEach
    void setAnAssignment() {
        teacher = Teacher.at(folder.resolve("data"));
        classId = teacher.newClass("Quentin Quill\nBo Li");
        first = teacher.set(classId, "First");
    }

    @Test
    void aBadLineClearsOnlyWithThatPupilsGoodLineForThatAssignment() {
        Assignment second = teacher.set(classId, "Second");
        teacher.paste(slip(line(second, "Bo Li")) + "\n" + line(first, "Bo Li") + "\n" + line(second, "Quentin Quill"));
        assertThat(teacher.school().problems()).extracting(ImportProblem::cause).containsExactly(Cause.DAMAGED);
        teacher.paste(line(second, "Li Bo"));
        assertThat(teacher.school().problems()).isEmpty();
    }

    @Test
    void aRowWithNoLineIsListedUntilOneComesOrItIsDismissed() {
        Path form = Fixtures.file(
                folder,
                "form.csv",
                "Time,Name,Answer\n9:01,Bo Li,I got 2 out of 3\n9:02,Quentin Quill," + line(first, "Quentin Quill"));
        assertThat(teacher.inbox().takeFiles(List.of(form), null).join().waiting())
                .isOne();
        assertThat(teacher.school().problems())
                .extracting(ImportProblem::cause, ImportProblem::line, ImportProblem::text)
                .containsExactly(tuple(Cause.ROW_WITHOUT_LINE, 2, "Bo Li: I got 2 out of 3"));
        teacher.inbox().dismiss(teacher.school().problems()).join();
        assertThat(teacher.inbox().takeFiles(List.of(form), null).join().waiting())
                .isZero();
        assertThat(teacher.paste("Bo Li\tI forgot").waiting()).isOne();
        teacher.paste(line(first, "Bo Li"));
        assertThat(teacher.school().problems()).isEmpty();
    }

    @Test
    void aCopiedLineStaysListedAlthoughItsOwnerHandsIn() {
        String bo = line(first, "Bo Li");
        teacher.paste(bo.replace("Bo Li", "Quentin Quill") + "\n" + bo);
        assertThat(teacher.school().problems()).extracting(ImportProblem::cause).containsExactly(Cause.RENAMED);
    }

    @Test
    void aLineWaitsForItsAssignmentOrItsPupil() {
        teacher.paste(Habit.HALVES.line("Bo Li") + "\n"
                + Habit.HALVES.play(first, "Cy Day").code());
        assertThat(teacher.school().problems())
                .extracting(ImportProblem::cause)
                .containsExactly(Cause.OTHER_ASSIGNMENT, Cause.NAMELESS);
        teacher.assignments().addByCode(classId, Habit.CLASSIC).join();
        teacher.classes().addPupil(classId, "Day, Cy").join();
        assertThat(teacher.verdicts()).containsExactly("Quentin Quill --", "Bo Li -Y", "Day, Cy Y-");
        assertThat(teacher.school().waiting()).isZero();
    }

    @Test
    void ofTwoGoesTheWeakerCountsAndThePupilIsCountedOnce() {
        teacher.paste(line(first, "Bo Li") + "\n"
                + Habit.COUNTS_UP.play(first, "Bo Li").line());
        assertThat(teacher.verdicts()).contains("Bo Li N");
        assertThat(teacher.markbook().handedIn(0)).isOne();
    }

    @Test
    void aCodeWithNoNameChangesNoMarkUntilItIsNamed() {
        String own = Habit.HALVES.play(first, "Bo Li").code();
        String other = Habit.COUNTS_UP.play(first, "Bo Li").code();
        assertThat(teacher.paste(own).added()).isOne();
        assertThat(teacher.paste(own).repeats()).isOne();

        teacher.paste(other);
        assertThat(teacher.verdicts()).contains("Bo Li Y");
        assertThat(teacher.school().problems()).extracting(ImportProblem::cause).containsExactly(Cause.NAMELESS);

        teacher.inbox()
                .correct(teacher.school().problems().get(0), "Li Bo " + other)
                .join();
        assertThat(teacher.verdicts()).contains("Bo Li N");
    }

    @Test
    void onlyTheFirstAssignmentShowsThatAPupilKnewItBefore() {
        Assignment second = teacher.set(classId, "Second");
        teacher.paste(line(first, "Bo Li") + "\n" + line(second, "Bo Li") + "\n" + line(second, "Quentin Quill"));
        assertThat(teacher.markbook().rows())
                .extracting(MarkbookRow::change)
                .containsExactly(MarkbookRow.Change.HAS_IT, MarkbookRow.Change.KNEW_IT);
    }

    @Test
    void aRegisterPastedAgainAddsOnlyWhoIsNewAndARenamedPupilKeepsTheirLines() {
        teacher.paste(line(first, "Bo Li"));
        assertThat(teacher.classes()
                        .addRegister(classId, "Li, Bo\nCy\nCy\nQuentin Quill")
                        .join()
                        .added())
                .isEqualTo(2);
        teacher.classes()
                .rename(teacher.markbook(), teacher.row("Bo Li"), "Bo Chen")
                .join();
        assertThat(teacher.verdicts()).containsExactly("Quentin Quill -", "Bo Chen Y", "Cy -", "Cy -");
    }

    @Test
    void removingAClassLeavesItsMarksUnderNoClass() {
        teacher.paste(line(first, "Zed") + "\n" + line(first, "\u0141ucja") + "\n" + line(first, "Mo"));
        teacher.classes().remove(classId).join();
        assertThat(teacher.school().classes()).isEmpty();
        assertThat(teacher.verdicts()).containsExactly("\u0141ucja Y", "Mo Y", "Zed Y");
    }

    @Test
    void workDoneHereShowsUnlessTheAssignmentWasAddedByItsCode() {
        teacher.playHere(Habit.HALVES.play(first, "Bo Li"));
        teacher.playHere(Habit.HALVES.play(Habit.CLASSIC, "Bo Li"));
        teacher.assignments().addByCode(classId, Habit.CLASSIC).join();
        assertThat(teacher.verdicts()).containsExactly("Quentin Quill --", "Bo Li Y-");
        assertThat(teacher.row("Bo Li").cells()).extracting(MarkbookCell::begun).containsExactly(true, false);
    }

    @Test
    void deletingAPupilLeavesNoTraceOfThemAndAllOfTheOthers() throws IOException {
        teacher.playHere(Habit.COUNTS_UP.play(first, "Quentin Quill"));
        teacher.paste(line(first, "Bo Li") + "\n" + line(first, "Quilly") + "\n"
                + slip(line(teacher.set(classId, ""), "Quentin Quill")));
        Players players = teacher.services().players();
        players.remove(players.roster().join().current()).join();
        teacher.classes()
                .link(
                        teacher.school().unlinkedNames().get(0),
                        teacher.row("Quentin Quill").pupil())
                .join();
        assertThat(teacher.row("Quentin Quill").cells().get(0).lines()).hasSize(2);
        teacher.services().close().join();

        teacher.classes()
                .deletePupil(teacher.markbook(), teacher.row("Quentin Quill"))
                .join();
        assertThat(teacher.verdicts()).containsExactly("Bo Li Y-");
        assertThat(teacher.school().waiting()).isZero();
        try (Stream<Path> files = Files.list(folder.resolve("data"))) {
            for (Path file : files.toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as(file.toString())
                        .doesNotContainIgnoringCase("quill");
            }
        }
    }

    @Test
    void aFileThatIsNoClassIsNamedInTheInbox() {
        teacher.inbox()
                .takeFiles(List.of(Fixtures.file(folder, "5b.hunchclass", "Ada")), null)
                .join();
        assertThat(teacher.school().problems()).containsExactly(ImportProblem.of(Cause.BROKEN_FILE, "5b.hunchclass"));
    }

    /** The fixture was written by 2.0.0. Never regenerate it. */
    @Test
    void theAssignmentsOfFormatTwoAppearWholeUnderNoClass() throws IOException {
        Path old = Files.createDirectory(folder.resolve("old"));
        try (InputStream fixture = getClass().getResourceAsStream("/format-2-marks/history.db")) {
            Files.copy(fixture, old.resolve("history.db"));
        }
        teacher = Teacher.at(old);
        assertThat(teacher.markbook().assignments())
                .extracting(
                        TeacherAssignment::id,
                        TeacherAssignment::title,
                        set -> set.day().toString())
                .containsExactly(
                        tuple(Habit.CLASSIC.code(), "7b, halving", "2026-03-16"),
                        tuple("A6VJK-PF2NJV", "", "2026-03-16"));
        assertThat(teacher.verdicts()).containsExactly("Ada Y-", "Bo N-", "Zo\u00eb YY");
        assertThat(teacher.row("Bo").cells().get(0).lines()).hasSize(2);
        assertThat(teacher.school().problems())
                .extracting(ImportProblem::cause, ImportProblem::source, ImportProblem::line, ImportProblem::text)
                .containsExactlyInAnyOrder(
                        tuple(Cause.DAMAGED, "", 3, Habit.HALVES.line("Cy") + "2"),
                        tuple(Cause.MISSING, "gone.txt", 0, ""));
        teacher.assignments()
                .change(Habit.CLASSIC.id(), teacher.newClass("Zo\u00eb\nCy\nBo"), "Before")
                .join();
        assertThat(teacher.verdicts()).containsExactly("Zo\u00eb Y", "Cy -", "Bo N");
        assertThat(teacher.school().unlinkedNames())
                .extracting(name -> name.name().text())
                .containsExactly("Ada");
    }

    private static String line(Assignment assignment, String name) {
        return Habit.HALVES.play(assignment, name).line();
    }

    /** With the first character of its code left out. */
    private static String slip(String line) {
        return line.replaceFirst("] .", "] ");
    }
}
