package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchoolCommandsTest {
    private static final String CODE = Habit.CLASSIC.code();
    private static final String HEADER =
            "player,rounds,won,skill,guesses,hinted,habit,first_guesses,lines,hand_in,understands";

    @TempDir
    Path folder;

    @Test
    void aClassOfThirtyHandsInByAllThreeRoutesAndGetsTheCoachsOwnMarks() throws IOException {
        String code = run("", "assign", "number").lastLine().replace("Code: ", "");
        Path inbox = Files.createDirectories(folder.resolve("inbox/files"));
        var form = new StringBuilder("Timestamp,Your line,Liked it\r\n");
        var mail = new StringBuilder("Subject: Fwd: homework " + code + "\r\n\r\n");
        var expected = new HashMap<String, List<String>>();
        for (int seat = 0; seat < 30; seat++) {
            String name =
                    List.of("Zo\u00eb M\u00fcller ", "O'Neil, \"Jo\" ", "\u674e\u96f7 ", "Al ", "\u0418\u0440\u0430 ")
                                    .get(seat % 5)
                            + seat;
            HandIn played = Habit.values()[seat % 4].play(Assignment.parse(code), name);
            String line = playOn("pc" + seat % 7, played);
            switch (seat % 3) {
                case 0 ->
                    Files.writeString(
                            inbox.resolve(seat + ".txt"),
                            "\ufeff" + line + "\r\n",
                            seat % 2 == 0 ? StandardCharsets.UTF_8 : StandardCharsets.UTF_16LE);
                case 1 ->
                    form.append("3/23/2026,\"")
                            .append(line.replace("\"", "\"\""))
                            .append("\",yes\r\n");
                default -> mail.append(("Here is mine: " + line + " Bye").replaceAll("(.{1,24})", "> > $1\r\n"));
            }
            expected.put(name, coachsOwn(played));
        }
        Fixtures.file(inbox.getParent(), "form.csv", form.toString());
        CommandRun marks = run(
                "",
                "marks",
                code,
                inbox.getParent().toString(),
                Fixtures.file(folder, "mail.eml", mail.toString()).toString());

        assertThat(marks.err()).isEmpty();
        assertThat(marks.status()).isZero();
        Map<PlayerName, List<String>> rows = byPupil(marks);
        assertThat(rows).hasSize(30);
        expected.forEach((name, mark) -> assertThat(rows).containsEntry(PlayerName.of(name), mark));
        assertThat(new HashSet<>(expected.values())).hasSizeGreaterThan(10);
    }

    // The last try at a write that a lock has held up is made at the same point.
    @Test
    void assignClosesTheHistoryAndSoLeavesACopy() {
        assertThat(run("", "assign", "number").status()).isZero();
        assertThat(folder.resolve("data/history.db.backup")).exists();
    }

    private String playOn(String computer, HandIn played) {
        String code = played.assignment().code();
        String typed = String.join("|", Habit.typed(played));
        return CommandRun.of(
                        folder.resolve(computer),
                        typed,
                        "code",
                        code,
                        "--console",
                        "--player",
                        played.pupil().text())
                .lastLine()
                .replace("Hand in: ", "");
    }

    private static Map<PlayerName, List<String>> byPupil(CommandRun marks) throws IOException {
        return CSVFormat.DEFAULT.parse(new StringReader(String.join("\n", marks.out()))).stream()
                .skip(1)
                .collect(Collectors.toMap(
                        row -> PlayerName.of(row.get(0)), row -> row.toList().subList(1, 4)));
    }

    private static List<String> coachsOwn(HandIn played) {
        long won = played.rounds().stream()
                .filter(round -> round.status() == Round.Status.WON)
                .count();
        int skills = played.rounds().stream()
                .mapToInt(round -> Coach.review(round).skill().orElseThrow())
                .sum();
        return List.of("3", String.valueOf(won), String.valueOf(Math.round(skills / 3.0)));
    }

    @Test
    void assignPrintsANewCodeForTheRulesGiven() {
        String[] args = {
            "assign", "number", "--to", "31", "--host", "tricky", "--rounds", "10", "--hints", "--seed", "1"
        };
        CommandRun first = run("", args);
        assertThat(first.out()).singleElement().asString().matches("Code: [\\w-]+");
        assertThat(Assignment.parse(first.lastLine()))
                .extracting(Assignment::rules, Assignment::rounds, Assignment::help)
                .containsExactly(Fixtures.numbers(1, 31, 5, Host.TRICKY), 10, true);
        assertThat(run("", args).lastLine()).isNotEqualTo(first.lastLine());
        assertThat(Assignment.parse(run("", "assign", "word").lastLine()))
                .extracting(Assignment::rules, Assignment::rounds, Assignment::help)
                .containsExactly(GuessGame.WORD.classic(), 3, false);
    }

    @Test
    void whatCannotBeAssignedOrMarkedIsRefusedInWords() {
        String list = Fixtures.file(folder, "list.txt", "fig\nlime\npear").toString();
        assertRefused("An assignment has 1 to 10 rounds.", "assign", "letter", "--rounds", "11");
        assertRefused("cannot travel in a code", "assign", "word", "--words", list);
        assertRefused("not of an assignment", "marks", "92MH4-TK2YJ", list);
        assertRefused("hunch marks CODE FILE_OR_FOLDER...", "marks", CODE);
    }

    @Test
    void anInterruptedAttemptContinuesAndOnlyTheFirstIsHandedIn() {
        HandIn ada = Habit.COUNTS_UP.play(Habit.CLASSIC, "Ada Lovelace");
        List<String> guesses = Habit.typed(ada);
        assertThat(run("|Ada Lovelace|" + String.join("|", guesses.subList(0, 7)), "code", CODE, "--console")
                        .out())
                .contains("What is your name?", "Type a name.", "Round 2 of 3")
                .noneMatch(line -> line.startsWith("Hand in") || line.startsWith("Code"));

        CommandRun rest = run(
                String.join("|", guesses.subList(7, guesses.size())),
                "code",
                CODE,
                "--console",
                "--player",
                "ada lovelace");
        assertThat(rest.out()).doesNotContain("Round 1 of 3").anyMatch(line -> line.contains("2 is too low"));
        assertThat(rest.lastLine()).isEqualTo("Hand in: " + ada.line());
        assertThat(run("14|8|5", "code", CODE, "--console", "--player", "ADA  LOVELACE")
                        .out())
                .hasSize(2)
                .endsWith(rest.lastLine());
    }

    @Test
    void aSecondCopyThatKnowsTheSecretsPrintsTheFirstCopysLine() {
        HandIn first = Habit.COUNTS_UP.play(Habit.CLASSIC, "Ada");
        var knowing = new StringReader((first.rounds().get(0).answer() + 1) + "\n") {
            private boolean waited;

            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                if (!waited) {
                    waited = true;
                    playOn("shared", first);
                }
                return super.read(buffer, offset, length);
            }
        };
        CommandRun second = CommandRun.of(
                folder.resolve("shared"), Locale.US, knowing, "code", CODE, "--console", "--player", "Ada");
        assertThat(second.lastLine()).isEqualTo("Hand in: " + first.line());
    }

    @Test
    void badLinesAreReportedAndTheRestMarked() {
        String bo = Habit.HALVES.line("Bo");
        String other = Habit.HALVES
                .play(new Assignment(Fixtures.NUMBER, 3, false, 1), "Cy")
                .line();
        Path file =
                Fixtures.file(folder, "7b.txt", String.join("\n", bo, bo.replace("Bo", "Eve"), bo + "2", other, bo));
        CommandRun marks = run(
                "", "marks", CODE, file.toString(), folder.resolve("gone.txt").toString());

        assertThat(marks.status()).isEqualTo(1);
        assertThat(marks.out())
                .hasSize(2)
                .startsWith(HEADER)
                .last()
                .asString()
                .startsWith("Bo,3,3,100,")
                .endsWith(",1," + bo + ",yes");
        assertThat(marks.err())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("7b.txt, line 2: The line was renamed.")
                                .contains("[Eve]"),
                        line -> assertThat(line).startsWith("7b.txt, line 3: The line is damaged."),
                        line -> assertThat(line).startsWith("7b.txt, line 4: The line is for another assignment."),
                        line -> assertThat(line).isEqualTo("gone.txt: It was not found."));
    }

    @Test
    void aFileWithNoLineIsMentionedAndFailsOnlyIfThereIsNoMarkAtAll() {
        String notes = Fixtures.file(folder, "notes.txt", "Bring pencils").toString();
        String bo = Fixtures.file(folder, "bo.txt", Habit.HALVES.line("Bo")).toString();
        List<String> said = List.of("notes.txt: No hand-in line was found in it.");
        assertThat(run("", "marks", CODE, notes)).isEqualTo(new CommandRun(1, List.of(HEADER), said));
        assertThat(run("", "marks", CODE, notes, bo))
                .extracting(CommandRun::status, CommandRun::err)
                .containsExactly(0, said);
    }

    @Test
    void aSavedFileKeepsNamesAsTextAndAccentsForExcel() throws IOException {
        Path lines = Fixtures.file(
                folder,
                "in.txt",
                String.join(
                        "\n",
                        Habit.HALVES.line("=1+1"),
                        Habit.HALVES.line("Al;=1+1;"),
                        Habit.HALVES.line("Zo\u00eb"),
                        Habit.COUNTS_UP.line("zo\u00eb"),
                        Habit.HALVES.line("\u00c9mile")));
        Path saved = folder.resolve("marks.csv");
        assertThat(run("", "marks", CODE, lines.toString(), "--output", saved.toString()))
                .isEqualTo(new CommandRun(0, List.of(), List.of()));

        List<String> rows = Files.readAllLines(saved);
        assertThat(rows)
                .map(row -> row.split(",", -1)[0])
                .containsExactly("\ufeffplayer", "'=1+1", "Al;'=1+1;", "\u00c9mile", "Zo\u00eb", "zo\u00eb");
        assertThat(rows.get(5)).contains(",counting,[1 1 1],2,");
        assertThat(run("", "marks", CODE, saved.toString()).out())
                .containsSequence(rows.subList(1, 6))
                .hasSize(6);
    }

    @Test
    void anAssignmentThatIsTooShortForAVerdictSaysSo() {
        assertThat(run("", "assign", "number", "--rounds", "1").err())
                .singleElement()
                .asString()
                .startsWith("Too short for a verdict");
        assertThat(run("", "assign", "number").err()).isEmpty();
    }

    private void assertRefused(String message, String... args) {
        CommandRun refused = run("", args);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).singleElement().asString().contains(message);
    }

    @Test
    void marksTakesACodeInSeveralWords() {
        String file = Fixtures.file(folder, CODE + ".txt", Habit.values()[0].line("Ada"))
                .toString();
        CommandRun dashed = run("", "marks", CODE, file);
        assertThat(dashed.out()).hasSize(2);
        assertThat(marks(CODE.replace('-', ' '), file)).isEqualTo(dashed);
        assertThat(marks(CODE.toLowerCase(Locale.ROOT).replace("-", " - "), file))
                .isEqualTo(dashed);
        assertThat(run("", "marks", "Code: " + CODE.replace('-', ' '), file)).isEqualTo(dashed);
        assertThat(marks(CODE.replace('-', ' '))).isEqualTo(marks(CODE));
        assertThat(marks("92MH4 TK2YJ", file)).isEqualTo(marks("92MH4-TK2YJ", file));
        assertThat(marks("92MH4 TK2YX", file, file)).isEqualTo(marks("92MH4-TK2YX", file));
    }

    private CommandRun marks(String unquoted, String... files) {
        return run(
                "",
                Stream.concat(Stream.of(("marks " + unquoted).split(" ")), Stream.of(files))
                        .toArray(String[]::new));
    }

    private CommandRun run(String input, String... args) {
        return CommandRun.of(folder.resolve("data"), input, args);
    }
}
