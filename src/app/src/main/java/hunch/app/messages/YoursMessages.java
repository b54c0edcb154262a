package hunch.app.messages;

import hunch.core.coach.Seeker;
import hunch.core.guess.Host;
import hunch.core.guess.Turn;

/** What Hunch says while it guesses the player's number, in the window and the terminal alike. */
public record YoursMessages(Messages messages, Seeker seeker) {
    public String invitation() {
        return messages.text("yours.invitation", game().range());
    }

    public String promise() {
        return messages.text(
                mayLie() ? "yours.promise.lie" : "yours.promise.truth",
                messages.text("common.guesses", seeker.rules().guesses()));
    }

    public String question() {
        return messages.text("yours.question", game().value(seeker.guess()));
    }

    public String found() {
        return messages.text(
                "yours.found", messages.text("common.guesses", seeker.turns().size()));
    }

    public String lie(int turn) {
        return messages.text("yours.lie", turn + 1);
    }

    public String stumped() {
        return messages.text(
                mayLie() ? "yours.stumped.lie" : "yours.stumped.truth",
                game().range(),
                seeker.clash().size());
    }

    /** One answer as a claim, such as "higher than 10". */
    public String claim(int turn) {
        Turn answered = seeker.turns().get(turn);
        return messages.text(Messages.key("yours.claim", answered.clue()), game().value(answered.guess()));
    }

    public boolean mayLie() {
        return seeker.rules().host() == Host.LIAR;
    }

    private GuessMessages game() {
        return messages.about(seeker.rules());
    }
}
