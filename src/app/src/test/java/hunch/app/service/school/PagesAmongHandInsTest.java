package hunch.app.service.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.PageWriter;
import hunch.app.model.AssignmentPage;
import hunch.app.model.ImportProblem;
import hunch.app.model.Language;
import hunch.app.model.OwnWordList;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.school.documents.ReadLimits;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagesAmongHandInsTest {
    private static final Assignment SPELLING = new Assignment(
            OwnWordList.of("", WordList.parse("because enough friend people though", Alphabet.EN))
                    .against(Host.FAIR),
            2,
            false,
            9);
    private static final String LINE = Habit.HALVES.play(SPELLING, "Ada").line();

    @TempDir
    Path folder;

    private Teacher teacher;
    private Path page;

    @BeforeEach
    void setTheSpellingList() throws IOException {
        teacher = Teacher.at(folder.resolve("data"));
        String classId = teacher.newClass("Ada");
        teacher.assignments().set(classId, SPELLING, "Week 3", "By Friday").join();
        page = Files.createDirectory(folder.resolve("in")).resolve("week.html");
        PageWriter.save(new AssignmentPage(SPELLING, "Week 3", "By Friday", Language.EN), page);
        // Larger than any other text may be, whatever the dictionary weighs.
        Files.writeString(page, " ".repeat(ReadLimits.MAX_TEXT), StandardOpenOption.APPEND);
    }

    @Test
    void aPageInAFolderOrAnArchiveIsNoProblem() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(page.resolveSibling("moodle.zip")))) {
            zip.putNextEntry(new ZipEntry("Ada/week.html"));
            Files.copy(page, zip);
        }
        Fixtures.file(page.getParent(), "ada.txt", LINE);

        assertThat(take(teacher, page.getParent()).added()).isOne();
        assertThat(teacher.school().problems()).isEmpty();
    }

    @Test
    void aPageThatABrowserSavedWithItsLineIsMarked() throws IOException {
        Files.writeString(page, "<p>" + LINE, StandardOpenOption.APPEND);

        assertThat(take(teacher, page.getParent()).added()).isOne();
    }

    @Test
    void aChangedPageIsNamedInTheInbox() throws IOException {
        Files.writeString(page, Files.readString(page).replace("because,enough", "became,enough"));
        take(teacher, page);

        assertThat(teacher.school().problems())
                .containsExactly(ImportProblem.of(ImportProblem.Cause.DAMAGED_PAGE, "week.html"));
    }

    @Test
    void theListAndTheInstructionsFollowTheClassToAColleague() throws IOException {
        teacher.paste(LINE);
        Path file = folder.resolve("5b.hunchclass");
        Classes.save(teacher.markbook(), file);
        Teacher colleague = Teacher.at(folder.resolve("colleague"));

        assertThat(take(colleague, file).added()).isOne();
        assertThat(take(colleague, file).added()).isZero();
        assertThat(colleague.markbook().assignments())
                .singleElement()
                .extracting(TeacherAssignment::assignment, TeacherAssignment::instructions)
                .containsExactly(SPELLING, "By Friday");
    }

    @Test
    void workOnTheTeachersOwnMachineIsHandedIn() {
        teacher.playHere(Habit.HALVES.play(SPELLING, "Ada"));

        assertThat(teacher.markbook().handedIn(0)).isOne();
    }

    private static Inbox.Receipt take(Teacher taker, Path file) {
        return taker.inbox().takeFiles(List.of(file), null).join();
    }
}
