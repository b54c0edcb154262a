package hunch.app.ui.screen.lotto;

import hunch.app.messages.LottoMessages;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;

/** The sheet at the end of a draw. However it is closed, the ticket is ready for the next. */
public final class ScoreViewModel extends ViewModel {
    private final Draw draw;
    private final Lottery lottery;
    private final LottoMessages lotto;

    public ScoreViewModel(ViewContext context, Draw draw, Runnable playAgain) {
        super(context);
        this.draw = draw;
        lottery = draw.ticket().lottery();
        lotto = messages.about(lottery);
        onClose(playAgain);
    }

    @Override
    public String getTitle() {
        String matched = lotto.matched(draw);
        return draw.result().equals(lottery.jackpot()) ? messages.text("lotto.jackpot", matched) : matched;
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
    }

    public String getHowUsual() {
        return lotto.howUsual(new Odds(lottery), draw.result());
    }

    public String getJackpotSize() {
        return messages.text(
                "lotto.jackpotSize", lotto.sizes().headsInARow(new Odds(lottery).chance(lottery.jackpot())));
    }

    public void openLab() {
        // So that Back finds the ticket as it was played.
        navigator.replace(new Route.Lotto(lottery, LottoMessages.written(draw.ticket())));
        navigator.go(new Route.Lab(draw.ticket(), null));
    }

    public void home() {
        navigator.go(new Route.Home());
    }
}
