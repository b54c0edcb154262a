package hunch.app.ui.screen.together;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import hunch.app.model.Language;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.board.TileState;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.TogetherMode;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.app.ui.screen.settings.MenuViewModel;
import hunch.app.ui.shell.ConfirmViewModel;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ContestViewModelTest {
    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void open() {
        app = new HeadlessApp(folder, "--seed", "1");
    }

    @AfterEach
    void close() {
        CompletableFuture<Void> closed = app.services.close();
        app.settle();
        closed.join();
    }

    private SetupViewModel setUp(TogetherMode mode, String... names) {
        return app.go(new Route.TogetherSetup(mode, List.of(names))).screen(SetupViewModel.class);
    }

    private ContestViewModel round() {
        return app.screen(ContestViewModel.class);
    }

    private GuessPanel board() {
        return (GuessPanel) round().getPanel();
    }

    private HostSpeech speech() {
        return round().getState().getSpeech();
    }

    private ContestResultViewModel result() {
        return app.front(ContestResultViewModel.class);
    }

    private void guess(String typed) {
        board().getEntry().setText(typed);
        board().guess();
    }

    private void seekWithALie() {
        SetupViewModel setup = setUp(TogetherMode.SEEK, "Ana", "{0} _Ben's");
        setup.getChooser().getLie().setOn(true);
        setup.getLength().setValue(1);
        setup.start();
    }

    @Test
    void aMatchOfHideAndSeekTurnsOverTheLieEndsWithAWinnerAndStoresNothing() {
        seekWithALie();
        assertThat(speech().headline()).isEqualTo("Ana, think of a number from 1 to 20.");
        guess("10");
        board().higher();
        assertThat(speech().headline()).isEqualTo("{0} _Ben's, your guess!");
        guess("4");
        board().yes();
        assertThat(speech().line()).isEqualTo("Ana lied about 10!");
        assertThat(result().getTitle()).isEqualTo("{0} _Ben's needed 2 guesses");

        result().onward();
        guess("7");
        board().yes();
        assertThat(speech().line()).isEqualTo("{0} _Ben's never lied.");
        assertThat(result().getTitle()).isEqualTo("The match goes to Ana!");
        assertThat(result().getOnwardLabel()).isEqualTo("Rematch");

        result().onward();
        assertThat(round().getState().getSides()).extracting(SideCard::points).containsExactly(0, 0);
        assertThat(speech().headline()).startsWith("{0} _Ben's, think");
        var csv = new StringWriter();
        var out = new PrintWriter(csv);
        Cli.run(
                List.of("history", "--data-dir", folder.toString()),
                new Context(new Messages(), Clock::systemUTC, Reader.nullReader(), out, out, launch -> false));
        assertThat(csv.toString().lines()).singleElement().asString().contains("game,");
    }

    @Test
    void anImpossibleAnswerIsStoppedAndASlipCanBeTakenBack() {
        setUp(TogetherMode.SEEK, "", "").start();
        guess("10");
        board().higher();
        guess("11");
        board().lower();
        assertThat(speech().headline()).isEqualTo("Hang on! Player 1, is it 11?");
        board().takeBack();
        board().takeBack();
        assertThat(speech().headline()).isEqualTo("Player 1, is it 10?");
        board().lower();
        assertThat(speech().line()).isEqualTo("Lower than 10.");
    }

    @Test
    void badInputAndAClickOnWhatIsRuledOutCostNoTurn() {
        setUp(TogetherMode.SEEK, "", "").start();
        guess("10");
        board().higher();
        for (String typed : List.of("", "ten", "21", "10")) {
            guess(typed);
            assertThat(board().getEntry().getLine().isProblem()).isTrue();
        }
        board().pick(2);
        assertThat(board().isAnswering()).isFalse();
        assertThat(round().getState().guesses()).isOne();
    }

    @Test
    void aSeekerWhoRunsOutIsShownNoMadeUpSecret() {
        SetupViewModel setup = setUp(TogetherMode.SEEK, "Ana", "Ben");
        setup.getChooser().getScaleForm().getTo().setText("100");
        setup.start();
        for (int position = 0; position < Rules.MAX_GUESSES; position++) {
            board().pick(position);
            board().higher();
        }
        assertThat(result().getTitle()).isEqualTo("Ben did not find it");
        assertThat(round().getState().getCard()).isEqualTo(CardFace.DOWN);
        assertThat(board().getBoard().tileState(Rules.MAX_GUESSES)).isEqualTo(TileState.OPEN);
    }

    @Test
    void teamsScoreAtOnceAndTheLeadPasses() {
        SetupViewModel setup = setUp(TogetherMode.TEAMS, "Owls", "", "Bats");
        setup.getChooser().getWholeForm().getHost().setValue(Host.TRICKY);
        setup.getChooser().getWholeForm().getGuesses().setText("5");
        setup.start();
        guess("10");
        assertThat(speech().headline()).isEqualTo("Team 2, your guess!");
        assertThat(speech().line()).isEqualTo("Higher than 10. Best guess: a point for Owls.");
        guess("1");
        assertThat(speech().line()).endsWith("Wasted guess: no point for Team 2.");
        assertThat(round().getState().getSides()).extracting(SideCard::active).containsExactly(false, false, true);
        List.of("2", "3", "4").forEach(this::guess);
        assertThat(result().getFact().replace('\u00a0', '_'))
                .isEqualTo("Owls:_1_point_· Team_2:_0_points_· Bats:_0_points");
        result().onward();
        assertThat(speech().headline()).isEqualTo("Team 2, your guess!");
    }

    static Stream<Consumer<HeadlessApp>> waysOut() {
        return Stream.of(
                app -> app.shell.frame().back(),
                app -> app.shell.frame().home(),
                app -> app.go(new Route.Menu()).front(MenuViewModel.class).home(),
                app -> app.go(new Route.Menu()).front(MenuViewModel.class).teach(),
                app -> app.go(new Route.Menu()).front(MenuViewModel.class).quit(),
                app -> app.shell.frame().getPlayer().open());
    }

    @ParameterizedTest
    @MethodSource("waysOut")
    void everyWayOutAsksFirst(Consumer<HeadlessApp> wayOut) {
        seekWithALie();
        guess("10");
        ContestViewModel round = round();
        wayOut.accept(app);
        app.front(ConfirmViewModel.class).dismiss();
        assertThat(round.isOpen()).isTrue();
        assertThat(app.platform.quit).isFalse();

        wayOut.accept(app);
        app.front(ConfirmViewModel.class).confirm();
        assertThat(round.isOpen()).isFalse();
        assertThat(app.platform.quit || !app.screen(ViewModel.class).equals(round))
                .isTrue();
    }

    @Test
    void beforeTheFirstMoveBackAsksNothingAndKeepsTheNames() {
        setUp(TogetherMode.TEAMS, "Owls", "", "Bats").start();
        app.router.back();
        assertThat(app.front(SetupViewModel.class).getNames().typed()).containsExactly("Owls", "", "Bats");
    }

    @Test
    void aChangeOfLanguageKeepsTheRound() {
        seekWithALie();
        guess("10");
        board().higher();
        guess("15");
        app.shell.settings().of(LanguageChoice.SETTING).setValue(new LanguageChoice(Language.of("de")));
        assertThat(speech().headline()).isEqualTo("Ana, ist es 15?");
        assertThat(round().getState().guesses()).isOne();
        assertThat(round().questionBeforeLeaving()).isPresent();
    }

    @Test
    void playersFillTheFreePlacesAndTwoOfOneNameAreRefused() {
        Stream.of("Cleo", "Ben").forEach(name -> {
            app.services.players().choose(PlayerName.of(name));
            app.settle();
        });
        SetupViewModel setup = setUp(TogetherMode.DRAW, " cleo", "");
        setup.getNames().getPlayers().forEach(ButtonItem::press);
        assertThat(setup.getNames().typed()).containsExactly(" cleo", "Ben", "Cleo");
        setup.start();
        assertThat(setup.getNames().getFeedback().getLine().getText()).isEqualTo("Give each a different name.");
        assertThat(app.showing()).isEqualTo("setup");
    }
}
