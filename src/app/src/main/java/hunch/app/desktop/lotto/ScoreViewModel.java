package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.text.LottoWords;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;

/** The sheet at the end of a draw. However it is closed, the ticket is ready for the next. */
public final class ScoreViewModel extends ViewModel {
    private final Draw draw;
    private final Lottery lottery;
    private final LottoWords lotto;

    public ScoreViewModel(Stagehand context, Draw draw, Runnable playAgain) {
        super(context);
        this.draw = draw;
        lottery = draw.ticket().lottery();
        lotto = words.about(lottery);
        onClose(playAgain);
    }

    @Override
    public String getTitle() {
        String matched = lotto.matched(draw);
        return draw.result().equals(lottery.jackpot()) ? words.text("lotto.jackpot", matched) : matched;
    }

    @Override
    public Topic helpTopic() {
        return Topic.LOTTO;
    }

    public String getHowUsual() {
        return lotto.howUsual(new Odds(lottery), draw.result());
    }

    public String getJackpotSize() {
        return words.text("lotto.jackpotSize", lotto.sizes().headsInARow(new Odds(lottery).chance(lottery.jackpot())));
    }

    public void openLab() {
        // So that Back finds the ticket as it was played.
        navigator.replace(new LottoRoute.Play(lottery, LottoWords.written(draw.ticket())));
        navigator.go(new LottoRoute.Lab(draw.ticket()));
    }

    public void home() {
        navigator.go(new FrontRoute.Home());
    }
}
