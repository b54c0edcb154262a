package hunch.app.text;

import hunch.core.coach.Seeker;
import hunch.core.guess.Host;
import hunch.core.guess.Turn;

/** What Hunch says while it guesses the player's number, in the window and the terminal alike. */
public record YoursWords(Words words, Seeker seeker) {
    public String invitation() {
        return words.text("yours.invitation", game().range());
    }

    public String promise() {
        return words.text(
                mayLie() ? "yours.promise.lie" : "yours.promise.truth",
                words.text("common.guesses", seeker.rules().guesses()));
    }

    public String question() {
        return words.text("yours.question", game().value(seeker.guess()));
    }

    public String found() {
        return words.text(
                "yours.found", words.text("common.guesses", seeker.turns().size()));
    }

    public String lie(int turn) {
        return words.text("yours.lie", turn + 1);
    }

    public String stumped() {
        return words.text(
                mayLie() ? "yours.stumped.lie" : "yours.stumped.truth",
                game().range(),
                seeker.clash().size());
    }

    /** One answer as a claim, such as "higher than 10". */
    public String claim(int turn) {
        Turn answered = seeker.turns().get(turn);
        return words.text(Words.key("yours.claim", answered.clue()), game().value(answered.guess()));
    }

    public boolean mayLie() {
        return seeker.rules().host() == Host.LIAR;
    }

    private GuessWords game() {
        return words.about(seeker.rules());
    }
}
