package hunch.app.ui.screen.lotto;

import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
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
            go(new Route.Lotto(lottery));
            look("lotto-" + lottery.picks(), model(LottoViewModel.class)::quickPick);
            look("lotto-" + lottery.picks() + "-score", model(LottoViewModel.class)::act);
        }
        go(new Route.Home());
        look("lotto-rules", new Route.LottoRules(LARGEST));
        look(
                "lotto-rules-refused",
                () -> model(LottoRulesViewModel.class).getTo().setText("2"));
    }
}
