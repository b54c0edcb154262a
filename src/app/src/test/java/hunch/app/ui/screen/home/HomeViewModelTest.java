package hunch.app.ui.screen.home;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.challenge.CodeViewModel;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import hunch.core.lotto.Preset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeViewModelTest {
    @TempDir
    Path folder;

    private static GameCard card(HeadlessApp app, GuessGame game) {
        return app.screen(HomeViewModel.class).getCards().get(game.ordinal());
    }

    private Round leave(String guesses, String... args) {
        var app = new HeadlessApp(folder, args);
        Round left = Fixtures.guess(app.session(), guesses).round();
        app.settle();
        return left;
    }

    @Test
    void aRoundThatWasLeftWaitsOnItsCardInTheNextLaunch() {
        Round left = leave("3 6", "number", "--seed", Fixtures.seedFor(12));
        var app = new HeadlessApp(folder);

        assertThat(card(app, GuessGame.NUMBER).getState().getPlayLabel()).isEqualTo("Continue");
        assertThat(card(app, GuessGame.LETTER).getState().getPlayLabel()).isEqualTo("Play");
        assertThat(card(app, GuessGame.NUMBER).getState().getLine()).contains("3 guesses left");
        card(app, GuessGame.NUMBER).play();
        assertThat(app.session().round()).isEqualTo(left);
        assertThat(new HeadlessApp(folder, "number").session().round()).isEqualTo(left);
    }

    @Test
    void aChallengeThatWasGivenUpIsNotOfferedToContinue() {
        var app = new HeadlessApp(folder).go(new Route.DailyRound(Fixtures.TODAY));
        RoundSession daily = app.session();
        daily.guess("1");
        app.settle();
        assertThat(new HeadlessApp(folder)
                        .screen(HomeViewModel.class)
                        .getDaily()
                        .getPlayLabel())
                .isEqualTo("Continue");

        app.services.games().giveUp(daily.attempt());
        app.settle();
        DailyCard card = new HeadlessApp(folder).screen(HomeViewModel.class).getDaily();
        assertThat(card.getPlayLabel()).isNotEqualTo("Continue");
    }

    @Test
    void pickingAnOpponentGivesTheGuessesOfASureWinAndLeavesTheOthersRoundWaiting() {
        leave("3", "number", "--seed", Fixtures.seedFor(12));
        var app = new HeadlessApp(folder);
        GameCard number = card(app, GuessGame.NUMBER);

        number.getHost().setValue(Host.LIAR);

        assertThat(number.getState().getLine()).isEqualTo("1 to 20\n7 guesses");
        number.getHost().setValue(Host.FAIR);
        assertThat(number.getState().isWaiting()).isTrue();
        assertThat(app.services.preferences().get(GuessGame.NUMBER.rules())).isEqualTo(Fixtures.NUMBER);
        number.getHost().setValue(Host.TRICKY);
        number.play();
        assertThat(app.session().round().rules()).isEqualTo(Fixtures.numbers(1, 20, 5, Host.TRICKY));
    }

    @Test
    void theLiarFallsBackToTheClassicRangeAndWordKeepsItsGuesses() {
        var app = new HeadlessApp(folder);
        app.services.preferences().set(GuessGame.NUMBER.rules(), Fixtures.numbers(1, 1000, 10, Host.FAIR));

        card(app, GuessGame.NUMBER).getHost().setValue(Host.LIAR);
        card(app, GuessGame.WORD).getHost().setValue(Host.TRICKY);

        assertThat(app.services.preferences().get(GuessGame.NUMBER.rules()))
                .isEqualTo(Fixtures.numbers(1, 20, 7, Host.LIAR));
        assertThat(app.services.preferences().get(GuessGame.WORD.rules()))
                .isEqualTo(new Rules(WordScale.BUILT_IN, 20, Host.TRICKY));
    }

    @Test
    void aLotteryIsRememberedByItsNameEvenWhereAnotherHasItsRules() {
        var first = new HeadlessApp(folder);
        first.screen(HomeViewModel.class).getLotto().getPreset().setValue(Optional.of(Preset.EUROJACKPOT));
        first.settle();

        var app = new HeadlessApp(folder);
        HomeViewModel home = app.screen(HomeViewModel.class);

        assertThat(home.getLotto().getPreset().getValue()).hasValue(Preset.EUROJACKPOT);
        home.playLotto();
        assertThat(app.router.backStack()).endsWith(new Route.Lotto(Preset.EUROJACKPOT.lottery()));
    }

    @Test
    void aFinishedChallengeStartsAStreakAndOpensItsResult() {
        var app = new HeadlessApp(folder).go(new Route.DailyRound(Fixtures.TODAY));
        Round won = Fixtures.win(app.session()).round();
        HomeViewModel home = app.go(new Route.Home()).screen(HomeViewModel.class);

        assertThat(home.getDaily().getStreak()).isEqualTo("1 day running");
        home.playDaily();
        assertThat(app.session().round()).isEqualTo(won);
    }

    @Test
    void aNewcomerMeetsTheLiarBeforeTheChallenge() {
        var app = new HeadlessApp(folder, "daily");

        assertThat(app.router.backStack()).containsExactly(new Route.MeetTheLiar(new Route.DailyRound(Fixtures.TODAY)));
    }

    @Test
    void aMistypedCodeIsRefusedInPlace() {
        var app = new HeadlessApp(folder);
        CodeViewModel code = app.go(new Route.EnterCode()).front(CodeViewModel.class);
        code.getEntry().setText("92MH4-TK2JY");
        code.play();
        assertThat(code.getEntry().getLine().getText()).contains("typo");
    }

    @Test
    void pasteFindsTheCodeInACopiedResult() {
        var app = new HeadlessApp(folder).go(new Route.EnterCode());
        CodeViewModel code = app.front(CodeViewModel.class);
        code.paste();
        assertThat(code.getEntry().getLine().isProblem()).isTrue();

        app.platform.clipboard = "Hunch code 92MH4-TK2YJ\n1 to 20 in 5 guesses";
        code.paste();
        code.play();

        assertThat(app.session().round().setup())
                .isEqualTo(((Challenge.Single) ChallengeCode.find("92MH4-TK2YJ")).setup());
    }

    @Test
    void everyWaitingGameIsListedAndOneCanBeGivenUp() {
        Round code = leave("2", "code", "92MH4-TK2YJ");
        leave("25", "number", "--to", "50", "--seed", "1");
        var app = new HeadlessApp(folder);
        assertThat(app.screen(HomeViewModel.class).getWaitingLabel()).isEqualTo("2 games are waiting");
        List<WaitingViewModel.Row> rows =
                app.go(new Route.Waiting()).front(WaitingViewModel.class).getRows();
        assertThat(rows).extracting(WaitingViewModel.Row::getName).containsExactly("Number", "Code 92MH4-TK2YJ");

        rows.get(0).giveUp();

        assertThat(app.screen(HomeViewModel.class).getWaitingLabel()).isEqualTo("1 game is waiting");
        app.front(WaitingViewModel.class).getRows().get(0).resume();
        assertThat(app.session().round()).isEqualTo(code);
    }

    @Test
    void withNowhereToSavePlayGoesOnAfterOneNotice() {
        var app = new HeadlessApp(Fixtures.file(folder, "a file", "").resolve("data"), "code", "92MH4-TK2YJ");
        app.shell.settings().of(Setting.THEME).setValue(Theme.DARK);

        assertThat(Fixtures.guess(app.session(), "3 12").round().status()).isEqualTo(Round.Status.WON);
        assertThat(app.notice()).hasLineCount(1).startsWith("Nothing is being saved");
    }
}
