package hunch.bench;

import hunch.app.desktop.route.Bookmark;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.desktop.route.StatsPlace;
import hunch.app.desktop.route.Topic;
import hunch.app.model.GuessGame;
import hunch.app.play.school.Markbook;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Mistake;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The screens and the larger sheets, each with the way to it from Home. */
enum Screen {
    NUMBER(driver -> new RulesRoute.Start(GuessGame.NUMBER.classic())),
    LETTER(driver -> new RulesRoute.Start(GuessGame.LETTER.classic())),
    WORD(driver -> new RulesRoute.Start(GuessGame.WORD.classic())),
    MILLION(driver -> new RulesRoute.Start(Setups.MILLION.rules())),
    DAILY(driver -> new FrontRoute.DailyRound(driver.games().today())),
    RULES(driver -> new RulesRoute.Change(GuessGame.NUMBER)),
    REVIEW(driver -> new CoachRoute.Review(driver.games().practice(Round.replay(Setups.TWELVE, List.of(1, 9, 11))))),
    STATS(driver -> new CoachRoute.Stats(new StatsPlace())),
    LOTTO(driver -> new LottoRoute.Play(Lottery.CLASSIC)),
    LAB(driver -> new LottoRoute.Lab(driver.games().quickPick(Lottery.CLASSIC))),
    LEARN(driver -> new LearnRoute.Paths()),
    LESSON(driver -> new LearnRoute.Teach(Mistake.OFF_CENTRE)),
    CHANCE(driver -> new LottoRoute.ChanceStep(0)),
    PUZZLES(driver -> new LearnRoute.Puzzles()),
    YOURS(driver -> new LearnRoute.Yours(new Scale.Numbers(1, 20), false)),
    SEARCH(driver -> new LearnRoute.Search(new Scale.Numbers(1, 100), true)),
    PLAYERS(driver -> new PlayerRoute.Players()),
    TEACHER(driver -> new SchoolRoute.Teacher()),
    DRAFT(driver -> new SchoolRoute.Draft()),
    PUPIL(driver -> new SchoolRoute.Pupil(Setups.HOMEWORK)),
    MARKS(Screen::marksOfAClass),
    CALENDAR(driver -> new FrontRoute.Calendar()),
    HELP(driver -> new FrontRoute.Help(Topic.of(GuessGame.NUMBER))),
    SETTINGS(driver -> new FrontRoute.Settings()),
    ABOUT(driver -> new FrontRoute.About());

    private static final int PUPILS = 30;

    @SuppressWarnings("ImmutableEnumChecker") // None of them has state.
    private final Function<Driver, Route> route;

    Screen(Function<Driver, Route> route) {
        this.route = route;
    }

    Route route(Driver driver) {
        return route.apply(driver);
    }

    private static Route marksOfAClass(Driver driver) {
        var markbook = new Markbook(driver.shell.play(), Runnable::run);
        Markbook.Entry entry = markbook.add(Setups.HOMEWORK, "A class");
        String lines = IntStream.range(0, PUPILS)
                .mapToObj(seat -> PlayerName.of("Pupil " + seat))
                .map(pupil -> new HandIn(
                                Setups.HOMEWORK,
                                pupil,
                                Setups.HOMEWORK.setups(pupil).stream()
                                        .map(Setups::playedWell)
                                        .toList(),
                                Set.of())
                        .line())
                .collect(Collectors.joining("\n"));
        markbook.takePasted(Setups.HOMEWORK, lines).join();
        return new SchoolRoute.Marking(entry, new Bookmark());
    }
}
