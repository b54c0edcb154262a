package hunch.app.desktop.base;

import hunch.app.model.Card;
import hunch.app.play.DailyRecord;
import hunch.app.play.RoundSession;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.concurrent.CompletableFuture;

/** Where a view-model can send the player. Going to a screen closes any dialog. */
public interface Navigator {
    void home();

    /** A new Number round, or the choice of a Letter match. */
    void start(Rules rules);

    /** The game that waits on this card or, if none does, what is given instead. */
    void resume(Card card, Runnable otherwise);

    void play(RoundSession session);

    void play(CompletableFuture<RoundSession> session);

    void review(RoundSession finished);

    void lotto(Lottery lottery);

    void lab(Ticket ticket);

    void stats();

    void showResult(RoundSession finished);

    void showScore(Draw draw, Runnable playAgain);

    void changeRules(Scale.Kind kind);

    void changeLottery(Lottery lottery);

    void changeLabLottery(Lottery lottery);

    void askForCode();

    void askForDay(DailyRecord record);

    void askToErase();

    void closeDialog();
}
