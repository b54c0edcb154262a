package hunch.app.desktop.shell;

import hunch.app.desktop.round.NextSteps;
import hunch.app.desktop.round.ResultViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.model.Setting;
import hunch.app.play.RoundSession;

/** Makes the page of each {@link RoundRoute}. */
record RoundPages(Wiring wiring) implements RoundRoute.Pages<Destination> {
    @Override
    public Page play(RoundSession session) {
        return Page.screen(
                "round",
                new RoundViewModel(wiring.context(), session, wiring.settings().flag(Setting.COACH)));
    }

    @Override
    public Page result(RoundSession session) {
        return Page.dock(
                "result",
                new ResultViewModel(
                        wiring.context(), new NextSteps(wiring.context(), wiring.natives(), session), session));
    }
}
