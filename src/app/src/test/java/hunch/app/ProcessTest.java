package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Origin;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.app.testing.Fixtures;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that only a real process can have. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("process")
class ProcessTest {
    private static final String DRAW = "1 2 3 4 5 6\ny\n";

    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endProcesses() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private Process start(List<String> wrapper, String... args) throws IOException {
        var command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx48m",
                "-Dfile.encoding=US-ASCII",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--data-dir",
                folder.toString()));
        command.addAll(List.of(args));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        started.add(process);
        return process;
    }

    private Process lotto() throws IOException {
        return start(List.of(), "lotto", "--console");
    }

    private static void type(Process process, String text) throws IOException {
        process.outputWriter().write(text);
        process.outputWriter().flush();
    }

    private static Stream<String> scores(Process process) {
        return process.inputReader().lines().filter(line -> line.startsWith("You matched"));
    }

    @Test
    void aPromptComesThroughAPipeBeforeItsAnswerIsRead() throws Exception {
        Process game = start(List.of(), "--console");
        assertThat(game.inputReader().lines().filter(line -> line.endsWith("?")).findFirst())
                .hasValue("Which game would you like to play: number, letter, lotto or word?");
        game.outputWriter().close();
        assertThat(game.waitFor()).isZero();
    }

    @Test
    void aLineLargerThanTheHeapIsRefused() throws IOException {
        Process game = lotto();
        for (int megabyte = 0; megabyte < 64; megabyte++) {
            type(game, "7".repeat(1 << 20));
        }
        type(game, "\nquit\n");
        assertThat(game.inputReader().lines()).contains("That is too long: the limit is 1,000 characters.");
    }

    @Test
    void twoCopiesAtOnceKeepEveryResult() throws IOException {
        List<Process> copies = List.of(lotto(), lotto());
        for (Process copy : copies) {
            type(copy, DRAW.repeat(40) + "quit\n");
        }
        assertThat(copies).allSatisfy(copy -> assertThat(scores(copy)).hasSize(40));
        assertThat(Fixtures.entries(folder)).hasSize(80);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 30})
    void killingItKeepsEveryResultThatWasShown(int seen) throws IOException {
        Process game = lotto();
        type(game, DRAW.repeat(200));
        long shown = scores(game).limit(seen).count();
        game.toHandle().destroyForcibly();
        game.onExit().join();
        shown += scores(game).count();
        assertThat(Fixtures.entries(folder).size())
                .isBetween((int) shown, (int) shown + 1)
                .isGreaterThanOrEqualTo(seen);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsSaidOnceAndLosesNothingEarlier() throws Exception {
        // The file must outgrow the limit, which in turn must leave room to unpack SQLite's library.
        int earlier = 20_000;
        new History(new DataFolder(folder, problem -> {}), Clock.systemUTC())
                .draws()
                .save(
                        Ticket.quickPick(Lottery.CLASSIC, new SplittableRandom(1))
                                .play(new SplittableRandom(2)),
                        Origin.FRESH);
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("history.db"));
                Statement copy = file.createStatement()) {
            copy.execute("""
                    WITH RECURSIVE copy(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < %d)
                    INSERT INTO draw SELECT n, n || token, player, saved, origin, kind, low, high, picks,
                        extra_picks, extra_high, ticket, balls, score FROM draw, copy""".formatted(earlier));
        }
        Process game = start(List.of("prlimit", "--fsize=2000000"), "lotto", "--console");
        type(game, DRAW.repeat(3) + "quit\n");
        List<String> said = game.inputReader().lines().toList();
        assertThat(said).filteredOn(line -> line.startsWith("You matched")).hasSize(3);
        assertThat(said)
                .filteredOn(line -> line.startsWith("Nothing is being saved"))
                .hasSize(1);
        assertThat(Fixtures.entries(folder)).hasSize(earlier);
    }

    // The shell writes the name's bytes, so this test needs no particular locale itself.
    @ParameterizedTest
    @ValueSource(strings = {"exec \"$@\" --letters $cafe", "mkdir $cafe; cd $cafe; exec \"$@\" --letters list.txt"})
    @EnabledOnOs(OS.LINUX)
    void aPathThatTheLocaleCannotSpellIsSaidToBeSo(String script) throws Exception {
        String shell = "export LC_ALL=C; cd \"$0\"; cafe=$(printf 'caf\\303\\251'); " + script;
        Process game = start(List.of("sh", "-c", shell, scratch.toString()), "--console");
        assertThat(game.inputReader().lines()).singleElement().asString().startsWith("The locale cannot spell");
        assertThat(game.waitFor()).isEqualTo(2);
    }

    @Test
    void pipesCarryUtf8InAnyLocale() throws IOException {
        Process game = start(List.of(), "letter", "--console", "--alphabet", "el", "--host", "tricky");
        game.getOutputStream().write("1\nΩ\n".getBytes(StandardCharsets.UTF_8));
        game.getOutputStream().close();
        assertThat(game.inputReader(StandardCharsets.UTF_8).lines())
                .contains("Your guess of ω comes after the secret letter.");
    }

    @Test
    void aGameIsSavedWithNoTemporaryFolder() throws IOException {
        Files.delete(scratch);
        Process game = lotto();
        type(game, DRAW + "quit\n");
        assertThat(game.inputReader().lines().toList()).noneMatch(line -> line.contains("Exception"));
        assertThat(Fixtures.entries(folder)).hasSize(1);
    }
}
