package hunch.app.desktop.shell;

import hunch.app.desktop.lab.ChanceViewModel;
import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.lab.Pace;
import hunch.app.desktop.lotto.LottoRulesViewModel;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.desktop.lotto.Presets;
import hunch.app.desktop.lotto.ScoreViewModel;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.model.Setting;
import hunch.app.play.learn.Progress;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import org.jspecify.annotations.Nullable;

/** Makes the page of each {@link LottoRoute}. */
record LottoPages(Wiring wiring) implements LottoRoute.Pages<Destination> {
    @Override
    public Page play(Lottery lottery, String ticket) {
        var model = new LottoViewModel(wiring.context(), wiring.play().games(), wiring.sounds(), lottery, lastNamed());
        model.getTicket().getEntry().setText(ticket);
        return Page.screen("lotto", model);
    }

    @Override
    public Page result(Draw draw, Runnable playAgain) {
        return Page.dock("score", new ScoreViewModel(wiring.context(), draw, playAgain));
    }

    @Override
    public Page rules(Lottery lottery) {
        return form(lottery, false);
    }

    @Override
    public Page lab(Ticket ticket, @Nullable Preset named) {
        return Page.screen(
                "lab",
                new LabViewModel(
                        wiring.context(),
                        wiring.play().games(),
                        wiring.saver(),
                        pace(),
                        ticket,
                        named == null ? lastNamed() : named));
    }

    @Override
    public Page labRules(Lottery lottery) {
        return form(lottery, true);
    }

    @Override
    public Page chanceStep(int index) {
        return Page.screen(
                "chance",
                new ChanceViewModel(
                        wiring.context(),
                        new Progress(wiring.play().shelf()),
                        wiring.play().games()::seed,
                        pace(),
                        index));
    }

    private Preset lastNamed() {
        return wiring.play().preferences().get(Presets.NAMED);
    }

    private Pace pace() {
        return new Pace(
                wiring.threads().pacer(),
                wiring.threads().worker(),
                wiring.settings().of(Setting.REDUCED_MOTION)::getValue);
    }

    private Page form(Lottery lottery, boolean forLab) {
        return Page.sheet(
                "lotto-rules",
                new LottoRulesViewModel(
                        wiring.context(), wiring.play().games(), wiring.play().preferences(), lottery, forLab));
    }
}
