package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.AssignmentPage;
import hunch.app.service.school.PageFile;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageCommandsTest {
    private static final String WORDS = "\u00e1rbol, ba\u00f1o, casa, dedo, llave, luna, ni\u00f1o, nube, \u00f1u, oso";

    @TempDir
    Path folder;

    @Test
    void aPageStandsInForTheCode() throws Exception {
        CommandRun set = run(
                "",
                "assign",
                "number",
                "--page",
                page(),
                "--title",
                "<b>1 & 2",
                "--instructions",
                "Halve!\nBy Friday",
                "--language",
                "de");
        AssignmentPage saved = PageFile.read(Path.of(page()));
        HandIn played = Habit.HALVES.play(saved.assignment(), "Ana");
        CommandRun pupil = play(played);
        String lines = Fixtures.file(folder, "lines.txt", played.line()).toString();

        assertThat(set.out()).containsExactly("Code: " + saved.assignment().code());
        assertThat(set.err()).anyMatch(line -> line.contains("Moodle"));
        assertThat(saved.language().id()).isEqualTo("de");
        assertThat(pupil.out()).startsWith("<b>1 & 2", "Halve!", "By Friday").endsWith("Hand in: " + played.line());
        assertThat(run("", "marks", page(), lines))
                .isEqualTo(run("", "marks", saved.assignment().code(), lines));
    }

    @Test
    void aTeachersWordsAreShownShuffledAndMarked() throws Exception {
        CommandRun set = assignWords();
        Assignment assignment = PageFile.read(Path.of(page())).assignment();
        HandIn played = Habit.HALVES.play(assignment, "Ana");
        List<String> shuffled = assignment.shuffledWords(played.pupil());
        CommandRun pupil = play(played);
        CommandRun marks = run(
                "",
                "marks",
                page(),
                Fixtures.file(folder, "lines.txt", pupil.lastLine()).toString());

        assertThat(set.out()).isEmpty();
        assertThat(shuffled).isNotEqualTo(assignment.ownList().orElseThrow().words());
        assertThat(pupil.out()).contains("It is one of these: " + String.join(", ", shuffled));
        assertThat(marks.status()).isZero();
        assertThat(marks.lastLine()).startsWith("Ana,3,3,").contains(played.line());
        assertThat(play(played).out())
                .endsWith(
                        "You have finished this assignment. Only your first attempt is handed in.",
                        "Hand in: " + played.line());
    }

    @Test
    void whatOnlyAPageCanCarryNeedsOne() throws IOException {
        assertRefused(
                "Add --page",
                "assign",
                "word",
                "--words",
                Fixtures.file(folder, "list.txt", "cat dog").toString());
        assertRefused("Add --page", "assign", "number", "--instructions", "Halve!");
        assertRefused(
                "must end in .html",
                "assign",
                "number",
                "--page",
                folder.resolve("list.txt").toString());
        assertRefused("1,000", "assign", "number", "--page", page(), "--instructions", "a".repeat(1001));
        assertThat(Path.of(page())).doesNotExist();
    }

    @Test
    void aBadPageIsRefusedWithItsCause() throws IOException {
        assertBadPage("not found");
        assignWords();
        String good = Files.readString(Path.of(page()));
        Files.writeString(Path.of(page()), good.replace(",casa,", ",cosa,"));
        assertBadPage("damaged or was changed");
        Files.writeString(Path.of(page()), good.replace("hunch-format\" content=\"1", "hunch-format\" content=\"2"));
        assertBadPage("newer Hunch");
        Files.writeString(Path.of(page()), "<p>Please sign in to Moodle");
        assertBadPage("not an assignment's page");
    }

    @Test
    void marksNeverReplaceThePage() throws Exception {
        assignWords();
        AssignmentPage saved = PageFile.read(Path.of(page()));
        Fixtures.file(
                folder,
                "lines.txt",
                Habit.HALVES.play(saved.assignment(), "Ana").line());

        assertRefused(
                "not replaced", "marks", page(), folder.resolve("lines.txt").toString(), "--output", page());
        assertThat(PageFile.read(Path.of(page()))).isEqualTo(saved);
    }

    private CommandRun assignWords() throws IOException {
        return run(
                "",
                "assign",
                "word",
                "--page",
                page(),
                "--alphabet",
                "es",
                "--words",
                Fixtures.file(folder, "words.txt", WORDS).toString());
    }

    private CommandRun play(HandIn played) {
        return run(
                String.join("|", Habit.typed(played)),
                "code",
                page(),
                "--console",
                "--player",
                played.pupil().text());
    }

    private void assertBadPage(String cause) {
        assertRefused(cause, "code", page(), "--console");
        assertRefused(cause, "marks", page(), folder.toString());
    }

    private void assertRefused(String cause, String... args) {
        CommandRun refused = run("", args);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).singleElement().asString().contains(cause);
    }

    private String page() {
        return folder.resolve("week 3.html").toString();
    }

    private CommandRun run(String input, String... args) {
        return CommandRun.of(folder.resolve("data"), input, args);
    }
}
