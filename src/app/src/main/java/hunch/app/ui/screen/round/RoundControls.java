package hunch.app.ui.screen.round;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.service.games.RoundSession;
import hunch.core.guess.Round;

/** What is offered below the board at one point of a round. */
public final class RoundControls {
    enum Phase {
        /** The entry, which stays while the end of the round is being shown. */
        ENTRY,
        RESULT,
        RESULT_CLOSED
    }

    private final Messages messages;
    private final RoundSession session;
    private final Round round;
    private final Phase phase;
    private final boolean retryOffered;

    RoundControls(Messages messages, RoundSession session, Round round, Phase phase, boolean retryOffered) {
        this.messages = messages;
        this.session = session;
        this.round = round;
        this.phase = phase;
        this.retryOffered = retryOffered;
    }

    public boolean isEntryShown() {
        return phase == Phase.ENTRY;
    }

    public boolean isResultClosed() {
        return phase == Phase.RESULT_CLOSED;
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

    public boolean isHintOffered() {
        return session.allowsHints() && !retryOffered;
    }

    public boolean isRetryOffered() {
        return retryOffered;
    }

    /** Only a game that would wait can be given up, and an assignment must be finished. */
    public boolean isGiveUpOffered() {
        Attempt attempt = session.attempt();
        boolean begun = !round.turns().isEmpty()
                || (attempt.series() != null && attempt.series().match().played() > 0);
        return begun && !isOver() && attempt.task() == null && attempt.origin() != Origin.RETRY;
    }
}
