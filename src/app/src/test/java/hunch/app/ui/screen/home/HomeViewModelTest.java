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
import hunch.app.ui.screen.detective.DetectiveViewModel;
import hunch.app.ui.screen.lotto.Presets;
import hunch.app.ui.screen.together.TogetherViewModel;
import hunch.app.ui.screen.together.YoursViewModel;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.lotto.Preset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeViewModelTest {
    @TempDir
    Path folder;

    private static HomeState home(HeadlessApp app) {
        return app.go(new Route.Home()).screen(HomeViewModel.class).getState();
    }

    private Round leave(String guesses, String... args) {
        var app = new HeadlessApp(folder, args);
        Round left = Fixtures.guess(app.session(), guesses).round();
        app.settle();
        return left;
    }

    @Test
    void aCardOpensItsGameUnderTheRulesLastUsed() {
        var app = new HeadlessApp(folder);
        assertThat(home(app).getNumber()).isEqualTo(new GameCard("Number", "1 to 20", false));
        Rules tricky = Fixtures.numbers(1, 100, 7, Host.TRICKY);
        app.services.preferences().set(GuessGame.NUMBER.rules(), tricky);
        assertThat(home(app).getNumber().line()).isEqualTo("1 to 100 · Tricky");
        app.screen(HomeViewModel.class).playNumber();
        assertThat(app.session().round().rules()).isEqualTo(tricky);
    }

    @Test
    void aRoundThatWasLeftWaitsOnItsCardInTheNextLaunch() {
        Round left = leave("3 6", "number", "--seed", Fixtures.seedFor(12));
        var app = new HeadlessApp(folder);
        assertThat(home(app).getNumber()).isEqualTo(new GameCard("Number", "Waiting: 3 guesses left", true));
        assertThat(home(app).getLetter().waiting()).isFalse();
        app.screen(HomeViewModel.class).playNumber();
        assertThat(app.session().round()).isEqualTo(left);
    }

    @Test
    void aLotteryGoesByTheNameThatItWasChosenBy() {
        var app = new HeadlessApp(folder);
        assertThat(home(app).getLotto().line()).isEqualTo("6 of 39");
        app.services.preferences().set(Setting.LOTTERY, Preset.EUROJACKPOT.lottery());
        app.services.preferences().set(Presets.NAMED, Preset.EUROJACKPOT);
        assertThat(home(app).getLotto().line()).isEqualTo("Eurojackpot (Europe)");
    }

    @Test
    void theSpanishLetterCardTellsItsLettersFromItsWords() {
        assertThat(home(new HeadlessApp(folder, "--language", "es")).getLetter().line())
                .isEqualTo("«a» a «z»");
    }

    @Test
    void aDailyWaitsAndThenShowsItsMedalAndStartsAStreak() {
        var app = new HeadlessApp(folder);
        assertThat(home(app).getDailies())
                .extracting(DailyCard::medal)
                .hasSize(3)
                .containsOnly(Medal.NONE);
        home(app).getDailies().get(1).open().run();
        Fixtures.guess(app.session(), "lamp");
        assertThat(home(app).getDailies().get(1).line()).isEqualTo("Waiting");
        home(app).getDailies().get(1).open().run();
        Round won = Fixtures.win(app.session()).round();
        app.settle();
        DailyCard word = home(app).getDailies().get(1);
        assertThat(word.line()).isEqualTo("Won in " + won.turns().size());
        assertThat(word.medal()).isEqualTo(Coach.review(won).medal(false)).isNotEqualTo(Medal.NONE);
        assertThat(word.spoken()).endsWith("medal");
        assertThat(home(app).getStreak()).isEqualTo("1 day running");
    }

    @Test
    void aDailyThatWasGivenUpDoesNotWait() {
        var app = new HeadlessApp(folder);
        home(app).getDailies().get(1).open().run();
        RoundSession daily = Fixtures.guess(app.session(), "lamp");
        app.services.games().giveUp(daily.attempt());
        assertThat(home(app).getDailies().get(1).line()).isEqualTo("Not this time");
    }

    @Test
    void theTrailSaysStartHereOnlyOnceItIsKnownToBeNew() {
        var app = new HeadlessApp(folder);
        app.router.go(new Route.Home());
        var home = (HomeViewModel) app.router.front().orElseThrow().model();
        assertThat(home.getState().getTrail()).isNull();
        app.settle();
        assertThat(home.getState().getTrail().title()).isEqualTo("Start here");
        home.learn();
        assertThat(app.showing()).isEqualTo("lesson");
    }

    @Test
    void lettingHunchGuessAllowsTheLie() {
        var app = new HeadlessApp(folder);
        app.screen(HomeViewModel.class).playTogether();
        app.screen(TogetherViewModel.class).letHunchGuess();
        assertThat(app.screen(YoursViewModel.class).getLie().isOn()).isTrue();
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
        assertThat(home(app).getNumber().waiting()).isTrue();
        List<WaitingRow> rows =
                app.go(new Route.Waiting()).front(WaitingViewModel.class).getRows();
        assertThat(rows).extracting(WaitingRow::getName).containsExactly("Number", "Code 92MH4-TK2YJ");

        rows.get(0).giveUp();

        assertThat(app.screen(HomeViewModel.class).getState().getNumber().waiting())
                .isFalse();
        app.front(WaitingViewModel.class).getRows().get(0).resume();
        assertThat(app.session().round()).isEqualTo(code);
    }

    @Test
    void aCaseWaitsOnItsCardAndInTheListUntilItIsGivenUp() {
        var app = new HeadlessApp(folder);
        app.screen(HomeViewModel.class).playDetective();
        app.screen(DetectiveViewModel.class).hint();
        app.settle();
        assertThat(home(app).getDetective()).isEqualTo(new GameCard("Detective", "Waiting: a case", true));
        WaitingRow row = app.go(new Route.Waiting())
                .front(WaitingViewModel.class)
                .getRows()
                .get(0);
        assertThat(row.detail()).isEqualTo("Case, level 1");
        row.giveUp();
        assertThat(app.screen(HomeViewModel.class).getState().getDetective().waiting())
                .isFalse();
    }

    @Test
    void withNowhereToSavePlayGoesOnAfterOneNotice() {
        var app = new HeadlessApp(Fixtures.file(folder, "a file", "").resolve("data"), "code", "92MH4-TK2YJ");
        app.shell.settings().of(Setting.THEME).setValue(Theme.DARK);

        assertThat(Fixtures.guess(app.session(), "3 12").round().status()).isEqualTo(Round.Status.WON);
        assertThat(app.notice()).hasLineCount(1).startsWith("Nothing is being saved");
    }
}
