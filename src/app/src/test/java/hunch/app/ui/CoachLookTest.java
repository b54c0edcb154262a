package hunch.app.ui;

import hunch.app.model.Origin;
import hunch.app.model.StoredNames;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.detective.DetectiveSession;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.store.History;
import hunch.app.testing.Fixtures;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.review.ReviewPage;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.app.ui.screen.stats.StatsContent;
import hunch.app.ui.screen.stats.StatsViewModel;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.lotto.Preset;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

class CoachLookTest extends LookTestBase {
    private static final int NO_LIE = 31;

    @Override
    protected void visit() {
        Games games = shell.services().games();
        look("stats-empty", new Route.Stats(new StatsPosition()));
        review("lucky", Fixtures.secret(12), "2 10 12");
        review("liar", new Setup(Fixtures.numbers(1, 40, 8, Host.LIAR), 36, NO_LIE), "20 30");
        review("no-sure-win", new Setup(Fixtures.numbers(1, 20, 3, Host.FAIR), 2, 0), "9");
        review("no-skill", new Setup(Fixtures.numbers(1, 20, 4, Host.FAIR), 19, 0), "1 2 3 4");
        review("liar-tiles", new Setup(Fixtures.numbers(1, 20, 7, Host.LIAR), 5, 0), "10 12");
        review("liar-counted", ((Challenge.Single) ChallengeCode.find("4KAJM-J3NARF")).setup(), "1 2 3 4 5 6 7 8 9");
        review(
                "million",
                new Setup(Fixtures.numbers(-1_000_000_000, -999_000_001, 19, Host.FAIR), 777_777, 0),
                "-999900000");
        look(
                "review-pupil",
                new Route.Review(finish(games.code(Fixtures.secret(7)).join(), "2 10"), "Ada, 1", true));
        Rules word = Rules.classic(Scale.Kind.WORD);
        review("word", new Setup(word, word.scale().parse("pear"), 0), "lamp zebra accommodation");
        IntStream.rangeClosed(1, 9)
                .forEach(secret ->
                        finish(games.code(Fixtures.secret(21 - secret)).join(), secret + " " + (secret + 1)));
        Fixtures.win(games.daily(games.today()).join());
        finish(games.dailyWord(games.today()).join(), "zoom");
        Fixtures.guess(games.dailyWord(games.today().minusDays(1)).join(), "zoom");
        DetectiveGames cases = shell.services().detective();
        DetectiveSession daily =
                cases.daily(games.today()).thenCompose(cases::open).join();
        daily.play(daily.game().draw()).join();
        look("calendar", new Route.Calendar());
        for (StatsPosition.Tab tab : StatsPosition.Tab.values()) {
            var place = new StatsPosition(tab, null);
            look("stats-" + StoredNames.name(tab), new Route.Stats(place));
        }
        // Straight into the history, since the draws of a seeded launch do not count.
        new History(Fixtures.faultless(folder), Fixtures.noonOn(Fixtures.TODAY))
                .draws()
                .save(games.quickPick(Preset.POWERBALL.lottery()).play(new SplittableRandom(2)), Origin.FRESH);
        var lottery = new StatsPosition(StatsPosition.Tab.GAMES, null);
        go(new Route.Stats(lottery));
        StatsViewModel stats = model(StatsViewModel.class);
        await(() -> stats.getShown().isOffering());
        Choice<StatsContent.Offer> offers = stats.getShown().getOffers();
        look(
                "stats-draws",
                () -> offers.setValue(offers.options().get(offers.options().size() - 1)));
        look(
                "erase",
                () -> ((StatsViewModel) shell.router().front().orElseThrow().model()).erase());
    }

    private void review(String name, Setup setup, String opening) {
        look(
                "review-" + name,
                new Route.Review(finish(shell.services().games().code(setup).join(), opening), ""));
        ReviewViewModel review = model(ReviewViewModel.class);
        List<ReviewPage> pages = review.getPages().options();
        look(
                "review-" + name + "-guess",
                () -> review.getPages().setValue(pages.get(review.getPage().retryTurn() + 1)));
    }

    private static RoundSession finish(RoundSession session, String opening) {
        return Fixtures.win(Fixtures.guess(session, opening));
    }
}
