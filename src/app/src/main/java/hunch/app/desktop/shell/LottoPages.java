package hunch.app.desktop.shell;

import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.desktop.lotto.ScoreViewModel;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.rules.LottoRulesViewModel;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;

/** Makes the page of each {@link LottoRoute}. */
record LottoPages(Wiring wiring) implements LottoRoute.Pages<Destination> {
    @Override
    public Page play(Lottery lottery) {
        return Page.screen(
                "lotto", new LottoViewModel(wiring.context(), wiring.play().games(), lottery));
    }

    @Override
    public Page score(Draw draw, Runnable playAgain) {
        return Page.dock("score", new ScoreViewModel(wiring.context(), draw, playAgain));
    }

    @Override
    public Page rules(Lottery lottery) {
        return form(lottery, false);
    }

    @Override
    public Page lab(Ticket ticket) {
        return Page.screen(
                "lab",
                new LabViewModel(
                        wiring.context(),
                        wiring.play().games(),
                        wiring.saver(),
                        wiring.threads().pacer(),
                        ticket));
    }

    @Override
    public Page labRules(Lottery lottery) {
        return form(lottery, true);
    }

    private Page form(Lottery lottery, boolean forLab) {
        return Page.sheet(
                "lotto-rules",
                new LottoRulesViewModel(
                        wiring.context(), wiring.play().games(), wiring.play().preferences(), lottery, forLab));
    }
}
