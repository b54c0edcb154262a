package hunch.app.desktop.home;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.challenge.CalendarViewModel;
import hunch.app.desktop.challenge.CodeViewModel;
import hunch.app.desktop.challenge.Day;
import hunch.app.desktop.challenge.DaySpread;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.play.RoundSession;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import hunch.core.lotto.Preset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeViewModelTest {
    @TempDir
    Path folder;

    private static GameCard card(Desk desk, GuessGame game) {
        return desk.screen(HomeViewModel.class).getCards().get(game.ordinal());
    }

    private Round leave(String guesses, String... args) {
        var desk = new Desk(folder, args);
        Round left = Fixtures.guess(desk.session(), guesses).round();
        desk.settle();
        return left;
    }

    @Test
    void aRoundThatWasLeftWaitsOnItsCardInTheNextLaunch() {
        Round left = leave("3 6", "number", "--seed", Fixtures.seedFor(12));
        var desk = new Desk(folder);

        assertThat(card(desk, GuessGame.NUMBER).getState().getPlayLabel()).isEqualTo("Continue");
        assertThat(card(desk, GuessGame.LETTER).getState().getPlayLabel()).isEqualTo("Play");
        assertThat(card(desk, GuessGame.NUMBER).getState().getLine()).contains("3 guesses left");
        card(desk, GuessGame.NUMBER).play();
        assertThat(desk.session().round()).isEqualTo(left);
        assertThat(new Desk(folder, "number").session().round()).isEqualTo(left);
    }

    @Test
    void aChallengeThatWasGivenUpIsNotOfferedToContinue() {
        var desk = new Desk(folder).go(new FrontRoute.DailyRound(Fixtures.TODAY));
        RoundSession daily = desk.session();
        daily.guess("1");
        desk.settle();
        assertThat(new Desk(folder).screen(HomeViewModel.class).getDaily().getPlayLabel())
                .isEqualTo("Continue");

        desk.play.games().giveUp(daily.attempt());
        desk.settle();
        DailyCard card = new Desk(folder).screen(HomeViewModel.class).getDaily();
        assertThat(card.getPlayLabel()).isEqualTo("Play");
        assertThat(Day.of(card.words(), Fixtures.TODAY, "", card.record(), Fixtures.TODAY)
                        .standing())
                .isEqualTo(Day.Standing.LOST);
    }

    @Test
    void pickingAnOpponentGivesTheGuessesOfASureWinAndLeavesTheOthersRoundWaiting() {
        leave("3", "number", "--seed", Fixtures.seedFor(12));
        var desk = new Desk(folder);
        GameCard number = card(desk, GuessGame.NUMBER);

        number.getHost().setValue(Host.LIAR);

        assertThat(number.getState().getLine()).isEqualTo("1 to 20\n7 guesses");
        number.getHost().setValue(Host.FAIR);
        assertThat(number.getState().isWaiting()).isTrue();
        assertThat(desk.play.preferences().get(GuessGame.NUMBER.rules())).isEqualTo(Fixtures.NUMBER);
        number.getHost().setValue(Host.TRICKY);
        number.play();
        assertThat(desk.session().round().rules()).isEqualTo(Fixtures.numbers(1, 20, 5, Host.TRICKY));
    }

    @Test
    void theLiarFallsBackToTheClassicRangeAndWordKeepsItsGuesses() {
        var desk = new Desk(folder);
        desk.play.preferences().set(GuessGame.NUMBER.rules(), Fixtures.numbers(1, 1000, 10, Host.FAIR));

        card(desk, GuessGame.NUMBER).getHost().setValue(Host.LIAR);
        card(desk, GuessGame.WORD).getHost().setValue(Host.TRICKY);

        assertThat(desk.play.preferences().get(GuessGame.NUMBER.rules()))
                .isEqualTo(Fixtures.numbers(1, 20, 7, Host.LIAR));
        assertThat(desk.play.preferences().get(GuessGame.WORD.rules()))
                .isEqualTo(new Rules(WordScale.BUILT_IN, 20, Host.TRICKY));
    }

    @Test
    void aLotteryIsRememberedByItsNameEvenWhereAnotherHasItsRules() {
        var first = new Desk(folder);
        first.screen(HomeViewModel.class).getLotto().getPreset().setValue(Optional.of(Preset.EUROJACKPOT));
        first.settle();

        var desk = new Desk(folder);
        HomeViewModel home = desk.screen(HomeViewModel.class);

        assertThat(home.getLotto().getPreset().getValue()).hasValue(Preset.EUROJACKPOT);
        home.playLotto();
        assertThat(desk.router.trail()).endsWith(new LottoRoute.Play(Preset.EUROJACKPOT.lottery()));
    }

    @Test
    void aFinishedChallengeStartsAStreakAndOpensItsResult() {
        var desk = new Desk(folder).go(new FrontRoute.DailyRound(Fixtures.TODAY));
        Round won = Fixtures.win(desk.session()).round();
        HomeViewModel home = desk.go(new FrontRoute.Home()).screen(HomeViewModel.class);

        assertThat(home.getDaily().getStreak()).isEqualTo("1 day running");
        assertThat(home.getDaily().getWeek().days())
                .extracting(Day::standing)
                .hasSize(7)
                .endsWith(Day.Standing.UNPLAYED, Day.Standing.WON);
        home.playDaily();
        assertThat(desk.session().round()).isEqualTo(won);
    }

    @Test
    void aNewcomerMeetsTheLiarBeforeTheChallenge() {
        var desk = new Desk(folder, "daily");

        assertThat(desk.router.trail())
                .containsExactly(new LearnRoute.MeetTheLiar(new FrontRoute.DailyRound(Fixtures.TODAY)));
    }

    @Test
    void theCalendarShowsWhatWasPlayedAndOpensAnEarlierDay() {
        var desk = new Desk(folder).go(new FrontRoute.DailyRound(LocalDate.of(2026, 2, 27)));
        Round begun = Fixtures.guess(desk.session(), "1").round();
        CalendarViewModel calendar = desk.go(new FrontRoute.Calendar()).front(CalendarViewModel.class);
        calendar.later();
        assertThat(calendar.getMonth().getName()).isEqualTo("March 2026");
        assertThat(calendar.getMonth().getDays().days().get(23).standing()).isEqualTo(Day.Standing.FUTURE);

        calendar.earlier();
        DaySpread february = calendar.getMonth().getDays();

        assertThat(february.firstColumn()).isEqualTo(6);
        assertThat(february.days().get(26).standing()).isEqualTo(Day.Standing.BEGUN);
        february.open().accept(february.days().get(26));
        assertThat(desk.session().round()).isEqualTo(begun);
    }

    @Test
    void aFutureDayAndAMistypedCodeAreRefusedInPlace() {
        var desk = new Desk(folder);
        CalendarViewModel calendar = desk.go(new FrontRoute.Calendar()).front(CalendarViewModel.class);
        calendar.getEntry().setText("2026-03-24");
        calendar.play();
        assertThat(calendar.getEntry().getLine().getText()).contains("has not come yet");

        CodeViewModel code = desk.go(new FrontRoute.Code()).front(CodeViewModel.class);
        code.getEntry().setText("92MH4-TK2JY");
        code.play();
        assertThat(code.getEntry().getLine().getText()).contains("typo");
    }

    @Test
    void pasteFindsTheCodeInACopiedResult() {
        var desk = new Desk(folder).go(new FrontRoute.Code());
        CodeViewModel code = desk.front(CodeViewModel.class);
        code.paste();
        assertThat(code.getEntry().getLine().isProblem()).isTrue();

        desk.natives.clipboard = "Hunch code 92MH4-TK2YJ\n1 to 20 in 5 guesses";
        code.paste();
        code.play();

        assertThat(desk.session().round().setup()).isEqualTo(ChallengeCode.parse("92MH4-TK2YJ"));
    }

    @Test
    void everyWaitingGameIsListedAndOneCanBeGivenUp() {
        Round code = leave("2", "code", "92MH4-TK2YJ");
        leave("25", "number", "--to", "50", "--seed", "1");
        var desk = new Desk(folder);
        assertThat(desk.screen(HomeViewModel.class).getWaitingLabel()).isEqualTo("2 games are waiting");
        List<WaitingViewModel.Row> rows =
                desk.go(new FrontRoute.Waiting()).front(WaitingViewModel.class).getRows();
        assertThat(rows).extracting(WaitingViewModel.Row::getName).containsExactly("Number", "Code 92MH4-TK2YJ");

        rows.get(0).giveUp();

        assertThat(desk.screen(HomeViewModel.class).getWaitingLabel()).isEqualTo("1 game is waiting");
        desk.front(WaitingViewModel.class).getRows().get(0).resume();
        assertThat(desk.session().round()).isEqualTo(code);
    }

    @Test
    void withNowhereToSavePlayGoesOnAfterOneNotice() {
        var desk = new Desk(Fixtures.file(folder, "a file", "").resolve("data"), "code", "92MH4-TK2YJ");
        desk.shell.settings().of(Setting.THEME).setValue(Theme.DARK);

        assertThat(Fixtures.guess(desk.session(), "3 12").round().status()).isEqualTo(Round.Status.WON);
        assertThat(desk.notice()).hasLineCount(1).startsWith("Nothing is being saved");
    }
}
