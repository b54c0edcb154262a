package hunch.app.desktop.lotto;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.List;

/** The dialog at the end of a draw. */
public final class ScoreViewModel extends ViewModel {
    private final Draw draw;
    private final Lottery lottery;
    private final Runnable playAgain;

    public ScoreViewModel(Services services, Navigator navigator, Draw draw, Runnable playAgain) {
        super(services, navigator);
        this.draw = draw;
        this.lottery = draw.ticket().lottery();
        this.playAgain = playAgain;
    }

    @Override
    public String title() {
        return words.text("lotto.matched", draw.score(), lottery.picks());
    }

    public List<Integer> balls() {
        return draw.balls();
    }

    public boolean isMatch(int ball) {
        return draw.ticket().numbers().contains(ball);
    }

    public String howUsual() {
        return words.about(lottery).howUsual(new Odds(lottery), draw.score());
    }

    public void playAgain() {
        dismiss();
        playAgain.run();
    }

    public void openLab() {
        navigator.lab(draw.ticket());
    }

    public void home() {
        navigator.home();
    }
}
