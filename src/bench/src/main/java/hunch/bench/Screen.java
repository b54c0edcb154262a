package hunch.bench;

import hunch.app.model.DetectiveStart;
import hunch.app.model.GuessGame;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.route.TogetherMode;
import hunch.core.coach.Mistake;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.function.Function;

/** The screens and the larger sheets, each with the way to it from Home. */
enum Screen {
    NUMBER(driver -> new Route.NewRound(GuessGame.NUMBER.classic())),
    LETTER(driver -> new Route.NewRound(GuessGame.LETTER.classic())),
    WORD(driver -> new Route.NewRound(GuessGame.WORD.classic())),
    MILLION(driver -> new Route.NewRound(Setups.MILLION.rules())),
    DAILY(driver -> new Route.DailyRound(driver.games().today())),
    RULES(driver -> new Route.ChangeRules(GuessGame.NUMBER)),
    RESULT(driver -> new Route.RoundResult(wonRound(driver))),
    REVIEW(driver -> new Route.Review(wonRound(driver), "")),
    STATS(driver -> new Route.Stats(new StatsPosition())),
    LOTTO(driver -> new Route.Lotto(Lottery.CLASSIC)),
    LAB(driver -> new Route.Lab(driver.games().quickPick(Lottery.CLASSIC), null)),
    CASE_CHOICE(driver -> new Route.ChooseDetective()),
    CASE(driver -> new Route.PlayDetective(Setups.start(Setups.HARDEST_CASE))),
    TICKETS(driver -> new Route.PlayDetective(Setups.start(Setups.TICKETS))),
    CASE_REVIEW(Screen::reviewOfACase),
    LEARN(driver -> new Route.Learn()),
    LESSON(driver -> new Route.LearnStep(Lesson.teaching(Mistake.OFF_CENTRE))),
    CHANCE(driver -> new Route.LearnStep(Lesson.PREDICT)),
    CASE_LESSON(driver -> new Route.LearnStep(Lesson.COMPARE)),
    TRAIL_END(driver -> new Route.TrailEnd()),
    PUZZLES(driver -> new Route.Puzzles()),
    TOGETHER(driver -> new Route.Together()),
    TEAM_SETUP(driver -> new Route.TogetherSetup(TogetherMode.TEAMS, List.of("", ""))),
    TEAMS(driver -> new Route.ContestRound(Setups.TEAMS)),
    SHARED_DRAW(driver -> new Route.SharedDraw(List.of("A", "B", "C", "D"))),
    SET_SECRET(driver -> new Route.SetSecret()),
    YOURS(driver -> new Route.Yours(new Scale.Numbers(1, 20), false)),
    SEARCH(driver -> new Route.Search(new Scale.Numbers(1, 100), true)),
    PLAYERS(driver -> new Route.Players()),
    TEACHER(driver -> new Route.Teacher()),
    DRAFT(driver -> new Route.NewAssignment(null)),
    PUPIL(driver -> new Route.BeginAssignment(Setups.HOMEWORK)),
    MARKBOOK(Screen::markbookOfATerm),
    REGISTER(driver -> new Route.ClassRegister(WholeTerm.fill(driver.shell.services()))),
    CALENDAR(driver -> new Route.Calendar()),
    HELP(driver -> new Route.Help(HelpTopic.of(GuessGame.NUMBER))),
    SETTINGS(driver -> new Route.Settings()),
    ABOUT(driver -> new Route.About());

    @SuppressWarnings("ImmutableEnumChecker") // None of them has state.
    private final Function<Driver, Route> route;

    Screen(Function<Driver, Route> route) {
        this.route = route;
    }

    Route route(Driver driver) {
        return route.apply(driver);
    }

    private static RoundSession wonRound(Driver driver) {
        return driver.games().practice(Round.replay(Setups.TWELVE, List.of(1, 9, 11)));
    }

    private static Route reviewOfACase(Driver driver) {
        DetectiveStart start = Setups.start(Setups.HARDEST_CASE);
        driver.shell.services().detective().giveUp(start).join();
        return new Route.DetectiveReview(start);
    }

    private static Route markbookOfATerm(Driver driver) {
        return new Route.ClassMarkbook(WholeTerm.fill(driver.shell.services()));
    }
}
