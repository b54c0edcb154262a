package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.Language;
import hunch.app.service.school.PageFile;
import hunch.app.testing.Browser;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WindowType;

@Tag("browser")
class PupilPageTest {
    private static Browser browser;
    private static int serial;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number                                                    | Ana
            number --host tricky --to 1000000 --language de           | Groß İpek O’Neil
            number --host liar --from -20 --to 30 --hints --language es | Jose\u0301 Nun\u0303ez
            letter                                                    | ＡＢＣ　山田
            letter --host tricky --alphabet el                        | Οδυσσέας
            letter --host liar --alphabet tr --hints                  | مه\u200cسا
            word --hints                                              | अर्जुन 👩\u200d🚀
            word --host tricky                                        | Ёж 민준
            word --words otter,beetle,ocean,tide,café,pool            | 𐐨 ǅ ﬁn
            word --words Bär,Baum,Straße,Mütter,Mutter --alphabet de --host tricky | Łucja
            word --words ёж,ёлка,ель,яблоко,дом --alphabet ru --hints | <b>Al</b>&amp;
            """)
    void thePageAndTheTerminalGiveTheSameLine(String options, String name) throws Exception {
        Path page = assign(options);
        List<List<String>> rounds = guesses(page, name);
        String typed = rounds.stream().flatMap(List::stream).collect(Collectors.joining("|"));
        String terminal = CommandRun.of(folder, typed, "code", page.toString(), "--console", "--player", name)
                .lastLine();

        browser.openFromDisk(page);
        assertThat(terminal).endsWith(play(name, rounds));
        browser.openInSandbox(page);
        assertThat(terminal).endsWith(play(name, rounds));
    }

    @ParameterizedTest
    @CsvSource({"en, x", "en, 1000", "de, 5000", "es, 3.5"})
    void aRefusalIsWordedAsInTheWindowAndCostsNothing(String language, String typed) throws Exception {
        browser.openFromDisk(assign("number --language " + language));
        browser.enter("Ana");
        String left = browser.text("#left");

        browser.enter(typed);

        var refused = (GuessResult.Rejected) Round.start(Fixtures.secret(1)).guess(typed);
        assertThat(browser.text("#note"))
                .isEqualTo(Messages.in(new Language(language), Locale.US)
                        .problems()
                        .of(refused.refusal()));
        assertThat(browser.text("#left")).isEqualTo(left).contains("5");
    }

    @Test
    void neitherAReloadNorASecondTabGivesASecondAttempt() throws Exception {
        Path page = assign("number --host tricky");
        browser.openFromDisk(page);
        browser.enter("Ana");
        browser.enter("1");
        browser.reload();
        assertThat(browser.text("#left")).isEqualTo("4 guesses left");

        String first = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB);
        browser.openFromDisk(page);
        browser.enter("ANA");
        assertThat(browser.text("#nameNote")).startsWith("Ana has already begun");
        List.of("", "2", "3").forEach(browser::enter);
        browser.driver.close();
        browser.driver.switchTo().window(first);
        browser.enter("10");

        assertThat(browser.text("#left")).isEqualTo("2 guesses left");
        assertThat(browser.text("#clue")).contains("3");
    }

    @Test
    void anotherPupilAndAnotherAssignmentStartAfresh() throws Exception {
        browser.openFromDisk(assign("number --host tricky"));
        List.of("Ana", "1").forEach(browser::enter);
        browser.find("#leave").click();
        browser.enter("Bo");
        assertThat(browser.text("#left")).isEqualTo("5 guesses left");

        browser.openFromDisk(assign("number --host tricky"));
        browser.enter("Ana");
        assertThat(browser.text("#left")).isEqualTo("5 guesses left");
    }

    @Test
    void aDoubleTapAcrossTwoTilesSpendsOneGuess() throws Exception {
        browser.openFromDisk(assign("number --host tricky"));
        browser.enter("Ana");

        browser.driver.executeScript("""
                for (const tile of [4, 5]) {
                  document.querySelectorAll('.tiles button')[tile].dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 1}));
                }""");

        assertThat(browser.text("#left")).isEqualTo("4 guesses left");
    }

    @ParameterizedTest
    @CsvSource({"1366, 620, #clue #left #entry", "800, 560, #clue #entry", "360, 640, #clue #entry"})
    void theAnswerAndTheEntryAreInViewTogether(int width, int height, String parts) throws Exception {
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        try {
            browser.openFromDisk(assign("number --to 100 --host tricky"));
            List.of("Ana", "50").forEach(browser::enter);

            assertThat(parts.split(" "))
                    .allSatisfy(part -> assertThat(browser.driver.executeScript("""
                            const box = arguments[0].getBoundingClientRect();
                            return arguments[0].contains(document.elementFromPoint(box.x + 9, box.y + box.height / 2));
                            """, browser.find(part)))
                            .as(part)
                            .isEqualTo(true));
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void whatPeopleTypedStaysTextAndNothingIsRequested() throws Exception {
        String title = "</title><img src=/t>\"'&amp;";
        String instructions = "</p></script><script>document.title='x'</script>\n<!-- <img src=/i>";

        browser.openFromServer(assign("number", "--title", title, "--instructions", instructions));

        assertThat(browser.driver.getTitle()).isEqualTo(title);
        assertThat(browser.text("h1")).isEqualTo(title);
        assertThat(browser.text("#instructions")).isEqualTo(instructions);
        browser.enter("<img src=/n>");
        assertThat(browser.text("#progress")).startsWith("<img src=/n>");
        assertThat(browser.requests).containsExactly("/page.html");
    }

    @Test
    void inASandboxTheLineIsSelectedToCopyByHand() throws Exception {
        Path page = assign("number");
        browser.openInSandbox(page);
        String line = play("Ana", guesses(page, "Ana"));

        browser.enter("");

        assertThat(browser.find("#lineNote:not(:empty)").getText()).startsWith("The line is selected");
        assertThat(browser.driver.executeScript("return getSelection().toString().trim()"))
                .isEqualTo(line);
    }

    private Path assign(String options, String... more) throws IOException {
        Path page = folder.resolve("page" + ++serial + ".html");
        var args = new ArrayList<>(List.of(("assign " + options + " --rounds 2 --seed " + serial).split(" ")));
        int list = args.indexOf("--words") + 1;
        if (list > 0) {
            args.set(list, Fixtures.file(folder, "words.txt", args.get(list)).toString());
        }
        args.addAll(List.of("--page", page.toString()));
        args.addAll(List.of(more));
        assertThat(CommandRun.of(folder, "", args.toArray(String[]::new)).status())
                .isZero();
        return page;
    }

    /** Each round's guesses, taken at random from what is left. */
    private static List<List<String>> guesses(Path page, String name) throws Exception {
        var random = new SplittableRandom(1);
        var rounds = new ArrayList<List<String>>();
        for (Setup setup : PageFile.read(page).assignment().setups(PlayerName.of(name))) {
            var typed = new ArrayList<String>();
            for (Round round = Round.start(setup); !round.isOver(); ) {
                Span left = round.candidates().span();
                int guess = random.nextInt(left.first(), left.last() + 1);
                if (round.clueFor(guess).isEmpty()) {
                    typed.add(setup.rules().scale().label(guess));
                    round = round.play(guess);
                }
            }
            rounds.add(typed);
        }
        return rounds;
    }

    /** By keyboard alone. Returns the line. */
    private static String play(String name, List<List<String>> rounds) {
        browser.enter(name);
        for (List<String> round : rounds) {
            round.forEach(browser::enter);
            browser.enter("");
        }
        assertThat(browser.text("#line")).startsWith("Hunch [");
        return browser.text("#line");
    }
}
