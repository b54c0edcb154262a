package hunch.core.guess;

import hunch.core.input.Refusal;

/** What became of a guess. */
public sealed interface GuessResult {
    /** The guess was played, and is the last turn of this round. */
    record Accepted(Round round) implements GuessResult {}

    /** The guess was not played and cost nothing. */
    record Rejected(Refusal refusal) implements GuessResult {}
}
