package hunch.app.ui.screen.lotto;

import hunch.app.messages.LottoMessages;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.result.ResultViewModel;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import java.util.List;

/** The result of a draw. */
public final class LottoResultViewModel extends ResultViewModel {
    private final Draw draw;
    private final Lottery lottery;
    private final LottoMessages lotto;

    public LottoResultViewModel(ViewContext context, Draw draw) {
        super(context);
        this.draw = draw;
        lottery = draw.ticket().lottery();
        lotto = messages.about(lottery);
        sentenceProperty().set(lotto.howUsual(new Odds(lottery), draw.result()));
        linksProperty().set(List.of(new ButtonItem("lab", messages.text("lotto.seeOdds"), this::openLab)));
    }

    @Override
    public String getTitle() {
        return isJackpot() ? messages.text("lotto.jackpot", lotto.matched(draw)) : lotto.matched(draw);
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LOTTO;
    }

    @Override
    public String getGame() {
        return "lotto";
    }

    @Override
    public CardFace getCard() {
        return new CardFace(isJackpot() ? CardFace.Side.FOUND : CardFace.Side.MISSED, lotto.score(draw.result()));
    }

    @Override
    public String getAdvice() {
        return messages.text(
                "lotto.jackpotSize", lotto.sizes().headsInARow(new Odds(lottery).chance(lottery.jackpot())));
    }

    @Override
    public void onward() {
        dismiss();
    }

    public void openLab() {
        navigator.go(new Route.Lab(draw.ticket(), null));
    }

    private boolean isJackpot() {
        return draw.result().equals(lottery.jackpot());
    }
}
