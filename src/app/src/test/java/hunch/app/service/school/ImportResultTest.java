package hunch.app.service.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.coach.Mistake;
import hunch.core.guess.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportResultTest {
    private static final String BO = Habit.HALVES.line("Bo");

    @TempDir
    Path folder;

    @Test
    void foldersAreSearchedAllTheWayDownPastTheSystemsOwnFiles() throws IOException {
        Path work = Files.createDirectories(folder.resolve("7b/Bo_submission"));
        Fixtures.file(work, "line", BO);
        Fixtures.file(work, "typo.txt", "\n" + BO + "X");
        Fixtures.file(work, ".DS_Store", "\0");
        Fixtures.file(work, "desktop.ini", "[.ShellClassInfo]");
        Fixtures.file(Files.createDirectory(work.resolve(".trash")), "old.txt", BO + "X");

        ImportResult pile = read(work.getParent());
        assertThat(pile.handIns()).extracting(HandIn::line).containsExactly(BO);
        assertThat(pile.troubles())
                .containsExactly(new ImportProblem(
                        ImportProblem.Cause.DAMAGED,
                        Path.of("7b", "Bo_submission", "typo.txt").toString(),
                        2,
                        BO + "X"));
    }

    @Test
    void aFileThatCannotBeUsedIsNamedAndDoesNotStopTheRest() throws IOException {
        int limit = 1024 * 1024;
        ImportResult pile = read(
                Fixtures.file(folder, "a.txt", BO + " ".repeat(limit - BO.length() + 1)),
                Fixtures.file(folder, "b.docx", "PK\3\4\0"),
                Files.createDirectory(folder.resolve("c")),
                folder.resolve("d.txt"),
                Fixtures.file(folder, "e.txt", BO + " ".repeat(limit - BO.length())));
        assertThat(pile.handIns()).hasSize(1);
        assertThat(pile.troubles())
                .containsExactly(
                        ImportProblem.of(ImportProblem.Cause.TOO_LARGE, "a.txt"),
                        ImportProblem.of(ImportProblem.Cause.NOT_PLAIN_TEXT, "b.docx"),
                        ImportProblem.of(ImportProblem.Cause.NO_LINE, "c"),
                        ImportProblem.of(ImportProblem.Cause.MISSING, "d.txt"));
        assertThat(ImportResult.ofPasted(Habit.CLASSIC, " ".repeat(limit + 1)).troubles())
                .containsExactly(ImportProblem.of(ImportProblem.Cause.TOO_LARGE, ""));
    }

    @Test
    void aSavedMailThatGarblesALineAccusesNobody() throws IOException {
        String head = "Subject: Homework\r\nContent-Transfer-Encoding: ";
        String zoe = Habit.HALVES.line("Zo\u00eb").replace("\u00eb", "=C3=AB");
        ImportResult pile = read(
                Fixtures.file(folder, "bo.eml", head + "quoted-printable\r\n\r\n" + BO),
                Fixtures.file(folder, "cy.eml", head + "base64\r\n\r\nSHVuY2ggW0N5XQ=="),
                Fixtures.file(folder, "zoe.eml", head + "quoted-printable\r\n\r\n" + zoe));
        assertThat(pile.handIns()).extracting(HandIn::line).containsExactly(BO);
        assertThat(pile.troubles())
                .containsExactly(
                        ImportProblem.of(ImportProblem.Cause.ENCODED_MAIL, "cy.eml"),
                        ImportProblem.of(ImportProblem.Cause.ENCODED_MAIL, "zoe.eml"));
    }

    @Test
    void fiveThousandFilesAreTheMost() throws IOException {
        Path many = Files.createDirectory(folder.resolve("many"));
        for (int file = 1; file < 5000; file++) {
            Files.createFile(many.resolve(file + ".txt"));
        }
        Fixtures.file(many, "bo.txt", BO);
        assertThat(read(many).handIns()).hasSize(1);
        Files.createFile(many.resolve("more.txt"));
        assertThat(read(many))
                .isEqualTo(new ImportResult(
                        List.of(), List.of(ImportProblem.of(ImportProblem.Cause.TOO_MANY_FILES, "many"))));
    }

    @ParameterizedTest
    @CsvSource({"HALVES,", "COUNTS_UP, COUNTING", "IGNORES_ANSWERS, IGNORING_ANSWERS", "LEANS_LOW, OFF_CENTRE"})
    void aPupilsHabitIsNamed(Habit habit, Mistake named) {
        var assignment = new Assignment(Fixtures.numbers(1, 100, 7, Host.FAIR), 5, false, 2);
        assertThat(PupilMark.of(habit.play(assignment, "Ada")).habit()).isEqualTo(Optional.ofNullable(named));
    }

    @Test
    void roundsThatLuckCutShortDoNotHideAHabit() {
        PupilMark mark = PupilMark.of(Habit.COUNTS_UP.play(Habit.CLASSIC, "Bo A"));
        assertThat(mark.won()).isEqualTo(2);
        assertThat(mark.habit()).contains(Mistake.COUNTING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Kim Li A", "Kim Li B"})
    void unevenSplitsWithGuessesToSpareAreOffCentre(String name) {
        var words = new Assignment(GuessGame.WORD.classic(), 2, false, 0);
        assertThat(PupilMark.of(Habit.LEANS_LOW.play(words, name)).habit()).contains(Mistake.OFF_CENTRE);
    }

    @Test
    void rulesThatLeaveNoChoiceGiveNoSkill() throws IOException {
        var csv = new StringBuilder();
        new Marks(List.of(Habit.HALVES.play(new Assignment(Fixtures.numbers(7, 7, 1, Host.FAIR), 2, false, 0), "Bo")))
                .writeCsv(csv);
        assertThat(csv.toString()).contains("\nBo,2,2,,2,0,,[7 7],1,");
    }

    private static ImportResult read(Path... chosen) {
        return ImportResult.ofFiles(Habit.CLASSIC, List.of(chosen));
    }
}
