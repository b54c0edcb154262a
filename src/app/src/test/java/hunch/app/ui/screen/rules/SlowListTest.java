package hunch.app.ui.screen.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.testing.FakePlatformServices;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.shell.Page;
import hunch.app.ui.shell.Shell;
import hunch.app.ui.shell.Threads;
import hunch.core.guess.Alphabet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists are read and parsed by the worker, which here works only when it is told to. */
class SlowListTest {
    @TempDir
    Path folder;

    private final Queue<Runnable> others = new ArrayDeque<>();
    private final Queue<Runnable> worker = new ArrayDeque<>();
    private final FakePlatformServices platform = new FakePlatformServices();
    private Shell shell;

    @Test
    void anOpenedListIsReadByTheWorkerAndPlayWaitsForIt() {
        GuessRulesViewModel sheet = open("pear fig lime");
        sheet.play();
        assertThat(showing()).isEqualTo("guess-rules");
        assertThat(note()).startsWith("Reading");
        work();
        assertThat(showing()).isEqualTo("round");
        assertThat(((Route.PlayRound) shell.router().backStack().get(1))
                        .session()
                        .round()
                        .rules()
                        .scale()
                        .secrets()
                        .count())
                .isEqualTo(3);
    }

    @Test
    void aPlayThatWaitsIsForgottenWithTheSheet() {
        open("pear fig lime").play();
        sheet().dismiss();
        work();
        assertThat(showing()).isEqualTo("home");
    }

    @Test
    void aPlayThatWaitsDoesNotHideThatTheFileIsNoList() {
        open("{\\rtf1 pear}").play();
        work();
        assertThat(note()).contains("not plain text");
        assertThat(sheet().isPlayable()).isTrue();
    }

    @Test
    void aListThatIsPutAwayWhileItIsReadStaysAway() {
        GuessRulesViewModel sheet = open("pear fig lime");
        sheet.getWordList().removeOwnList();
        work();
        assertThat(sheet.getForm().rules().getValue()).hasValue(GuessGame.WORD.classic());
    }

    @Test
    void theWorkerParsesAgainInTheLatestAlphabet() {
        GuessRulesViewModel sheet = open("sol ni\u00f1o");
        work();
        sheet.getWordList().getAlphabet().setValue(Alphabet.RU);
        sheet.getWordList().getAlphabet().setValue(Alphabet.ES);
        assertThat(note()).startsWith("Reading");
        work();
        assertThat(note()).startsWith("2 words");
    }

    @Test
    void aDroppedFileIsFirstTouchedByTheWorker() {
        launch();
        shell.frame().drop(List.of(folder.resolve("late.txt")));
        assertThat(showing()).isEqualTo("home");
        Fixtures.file(folder, "late.txt", "d b g");
        work();
        assertThat(sheet().getLetterList().getState().getName()).isEqualTo("List: late.txt");
    }

    @ParameterizedTest
    @CsvSource({"--language en, home", "word, round", "word --seed 1, round"})
    void aRememberedListNeedsNoWorkerAndIsNotInTheSettings(String args, String page) throws IOException {
        open("pear fig lime").play();
        work();
        launch(args.split(" "));

        assertThat(showing()).isEqualTo(page);
        shell.router().go(new Route.ChangeRules(GuessGame.WORD));
        assertThat(showing()).isEqualTo("guess-rules");
        assertThat(note()).startsWith("3 words");
        assertThat(Files.readString(folder.resolve("settings.properties"))).doesNotContain("pear");
    }

    private void launch(String... args) {
        shell = HeadlessApp.shell(
                HeadlessApp.launch(folder, args),
                new Threads(others::add, others::add, worker::add, worker::add),
                platform);
    }

    private GuessRulesViewModel open(String text) {
        launch();
        shell.router().go(new Route.ChangeRules(GuessGame.WORD));
        platform.chosenFile = Fixtures.file(folder, "list.txt", text);
        sheet().getWordList().choose();
        return sheet();
    }

    private GuessRulesViewModel sheet() {
        return (GuessRulesViewModel) shell.router().front().orElseThrow().model();
    }

    private String note() {
        return sheet().getWordList().getNote().getLine().getText();
    }

    private String showing() {
        while (!others.isEmpty()) {
            others.remove().run();
        }
        return shell.router().front().map(Page::name).orElse("");
    }

    private void work() {
        while (!worker.isEmpty() || !others.isEmpty()) {
            (others.isEmpty() ? worker : others).remove().run();
        }
    }
}
