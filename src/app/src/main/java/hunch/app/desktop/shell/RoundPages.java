package hunch.app.desktop.shell;

import hunch.app.desktop.base.Flag;
import hunch.app.desktop.round.GiveUpViewModel;
import hunch.app.desktop.round.ResultViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.model.Setting;
import hunch.app.play.Play;
import hunch.app.play.RoundSession;

/** Makes the page of each {@link RoundRoute}. */
record RoundPages(Wiring wiring) implements RoundRoute.Pages<Destination> {
    @Override
    public Page play(RoundSession session) {
        Flag coachShown = wiring.settings().flag(Setting.COACH);
        return Page.screen(
                "round",
                new RoundViewModel(wiring.context(), session, wiring.play().games(), wiring.sounds(), coachShown));
    }

    @Override
    public Page result(RoundRoute.Result route) {
        Play play = wiring.play();
        return Page.dock(
                "result", new ResultViewModel(wiring.context(), route, play.games(), play.records(), wiring.natives()));
    }

    @Override
    public Page giveUp(RoundSession session) {
        return Page.sheet(
                "give-up",
                new GiveUpViewModel(
                        wiring.context(), session.attempt(), wiring.play().games()));
    }
}
