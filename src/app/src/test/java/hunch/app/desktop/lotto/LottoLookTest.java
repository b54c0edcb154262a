package hunch.app.desktop.lotto;

import hunch.app.desktop.LookTestBase;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.List;

class LottoLookTest extends LookTestBase {
    private static final Lottery LARGEST = new Lottery(20, 1, 100, false).withSecondDrum(5, 100);

    @Override
    protected void visit() {
        for (Lottery lottery : List.of(
                Preset.BLACKBOARD.lottery(),
                Lottery.CLASSIC,
                Preset.POWERBALL.lottery(),
                new Lottery(7, 9900, 9999, false).withBonus(),
                LARGEST)) {
            go(new LottoRoute.Play(lottery));
            look("lotto-" + lottery.picks(), model(LottoViewModel.class)::quickPick);
            look("lotto-" + lottery.picks() + "-score", model(LottoViewModel.class)::act);
        }
        go(new FrontRoute.Home());
        look("lotto-rules", new LottoRoute.Rules(LARGEST));
        look(
                "lotto-rules-refused",
                () -> model(LottoRulesViewModel.class).getTo().setText("2"));
    }
}
