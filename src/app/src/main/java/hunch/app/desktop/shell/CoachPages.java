package hunch.app.desktop.shell;

import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.StatsPlace;
import hunch.app.desktop.stats.EraseViewModel;
import hunch.app.desktop.stats.StatsViewModel;
import hunch.app.play.Play;
import hunch.app.play.RoundSession;
import hunch.app.play.Statistics;

/** Makes the page of each {@link CoachRoute}. */
record CoachPages(Wiring wiring) implements CoachRoute.Pages<Destination> {
    @Override
    public Page review(RoundSession session, String whose) {
        return Page.screen(
                "review", new ReviewViewModel(wiring.context(), wiring.play().games(), session, whose));
    }

    @Override
    public Page stats(StatsPlace place) {
        Play play = wiring.play();
        return Page.screen(
                "stats",
                new StatsViewModel(
                        wiring.context(), new Statistics(play), play.games(), play.records(), wiring.saver(), place));
    }

    @Override
    public Page erase() {
        return Page.sheet(
                "erase", new EraseViewModel(wiring.context(), wiring.play().records()));
    }
}
