package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The options of {@code marks} that name a file. */
class MarksFilesTest {
    private static final String CODE = Habit.CLASSIC.code();

    @TempDir
    Path folder;

    @Test
    void withARegisterTheRowsFollowItAndBearItsNames() {
        Path register = Fixtures.file(folder, "5b.csv", "Last name,First name\nZed,Al\nLi,Bo\nDay,Cy\n");
        HandIn al = Habit.COUNTS_UP.play(Habit.CLASSIC, "Al Zed");
        Path form = Fixtures.file(
                folder,
                "form.csv",
                String.join(
                        "\n",
                        "Bo Li,I got 2 out of 3",
                        "anonymous," + al.code(),
                        Habit.HALVES.line("Day, Cy"),
                        Habit.HALVES.line("Zoe"),
                        Habit.HALVES.line("\u0141ucja")));
        CommandRun marks = run("", "marks", CODE, form.toString(), register.toString(), "--class", register.toString());
        assertThat(marks.status()).isZero();
        assertThat(marks.out())
                .map(row -> row.split(",")[0])
                .containsExactly("player", "Al Zed", "Bo Li", "Cy Day", "\u0141ucja", "Zoe");
        assertThat(marks.out().get(1)).endsWith(",1," + al.line() + ",not_yet");
        assertThat(marks.out().get(2)).isEqualTo("Bo Li,,,,,,,,0,,");
        assertThat(marks.err())
                .containsExactly(
                        "form.csv, line 1: The row names a pupil and holds no hand-in line. (Bo Li: I got 2 out of 3)");
        assertThat(run("", "marks", CODE, form.toString()).err())
                .singleElement()
                .asString()
                .startsWith("form.csv, line 2: The line has no name");
        assertRefused("It was not found.", "marks", CODE, form.toString(), "--class", "nowhere.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"marks.csv", "marks.xlsx"})
    void anOutputNeverLosesMarksOrReplacesAnInput(String name) throws IOException {
        Path work = Files.createDirectory(folder.resolve("work"));
        Path bo = Fixtures.file(work, "bo.txt", Habit.HALVES.line("Bo"));
        String output = work.resolve(name).toString();
        assertThat(run("", "marks", CODE, bo.toString(), "--output", output).status())
                .isZero();
        byte[] saved = Files.readAllBytes(Path.of(output));

        assertThat(run("", "marks", CODE, "typo.txt", "--output", output).status())
                .isOne();
        String other = new Assignment(Fixtures.NUMBER, 3, false, 1).code();
        assertRefused("was not replaced", "marks", other, work.toString(), "--output", output);
        assertRefused(
                "was not replaced",
                "marks",
                CODE,
                work.toString(),
                "--output",
                work.resolve("../work/bo.txt").toString());
        assertThat(Path.of(output)).hasBinaryContent(saved);
        assertThat(bo).hasContent(Habit.HALVES.line("Bo"));

        Files.writeString(bo, Habit.HALVES.line("Cy"));
        assertThat(run("", "marks", CODE, work.toString(), "--output", output).status())
                .isZero();
        assertThat(run("", "marks", CODE, output).out())
                .map(row -> row.split(",")[0])
                .containsExactly("player", "Bo", "Cy");
    }

    private void assertRefused(String message, String... args) {
        CommandRun refused = run("", args);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).singleElement().asString().contains(message);
    }

    private CommandRun run(String input, String... args) {
        return CommandRun.of(folder.resolve("data"), input, args);
    }
}
