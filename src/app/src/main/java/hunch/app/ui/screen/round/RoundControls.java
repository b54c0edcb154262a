package hunch.app.ui.screen.round;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.service.games.RoundSession;
import hunch.core.guess.Round;

/** Which controls a round's screen offers at one point of the round. */
public final class RoundControls {
    enum Footer {
        /** The entry, which stays while the end of the round is being shown. */
        ENTRY,
        RESULT,
        RESULT_CLOSED
    }

    private final Messages messages;
    private final RoundSession session;
    private final Round round;
    private final Footer footer;
    private final boolean retryOffered;

    RoundControls(Messages messages, RoundSession session, Round round, Footer footer, boolean retryOffered) {
        this.messages = messages;
        this.session = session;
        this.round = round;
        this.footer = footer;
        this.retryOffered = retryOffered;
    }

    public boolean isEntryShown() {
        return footer == Footer.ENTRY;
    }

    public boolean isResultClosed() {
        return footer == Footer.RESULT_CLOSED;
    }

    public boolean isOver() {
        return round.isOver();
    }

    public int getLeft() {
        return round.guessesLeft();
    }

    public int getTotal() {
        return round.rules().guesses();
    }

    public String getGuessesLeft() {
        return messages.text("round.guessesLeft", getLeft());
    }

    /** Numbers count their guesses in balloons. */
    public boolean isCountedInPencils() {
        return GuessGame.of(round.rules()) != GuessGame.NUMBER;
    }

    public boolean isCoachOffered() {
        return session.allowsHelp();
    }

    public boolean isHintOffered() {
        return session.allowsHelp() && !retryOffered;
    }

    public boolean isRetryOffered() {
        return retryOffered;
    }

    /** Until the first guess of a game that the player chose freely. */
    public boolean isOptionsOffered() {
        Attempt attempt = session.attempt();
        return !isBegun() && attempt.isFreeRoundOf(GuessGame.of(round.rules())) && attempt.origin() != Origin.RETRY;
    }

    /** Only a game that would wait can be given up, and an assignment must be finished. */
    public boolean isGiveUpOffered() {
        Attempt attempt = session.attempt();
        return isBegun() && !isOver() && attempt.assigned() == null && attempt.origin() != Origin.RETRY;
    }

    private boolean isBegun() {
        Attempt.Series series = session.attempt().series();
        return !round.turns().isEmpty() || (series != null && series.match().played() > 0);
    }
}
