package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;

/** The sheet at the end of a draw. */
public final class ScoreViewModel extends ViewModel {
    private final Draw draw;
    private final Lottery lottery;
    private final Runnable playAgain;

    public ScoreViewModel(Stagehand context, Draw draw, Runnable playAgain) {
        super(context);
        this.draw = draw;
        this.lottery = draw.ticket().lottery();
        this.playAgain = playAgain;
    }

    @Override
    public String getTitle() {
        return words.text("lotto.matched", draw.score(), lottery.picks());
    }

    public String getHowUsual() {
        return words.about(lottery).howUsual(new Odds(lottery), draw.score());
    }

    public void playAgain() {
        dismiss();
        playAgain.run();
    }

    public void openLab() {
        navigator.go(new LottoRoute.Lab(draw.ticket()));
    }

    public void home() {
        navigator.go(new FrontRoute.Home());
    }
}
