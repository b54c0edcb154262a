package hunch.core.guess;

import hunch.core.input.Refusal;

/** What became of a guess. */
public sealed interface GuessResult {
    /**
     * The guess was played.
     *
     * @param round the round with this guess in it
     * @param clue the host's answer
     */
    record Accepted(Round round, Clue clue) implements GuessResult {}

    /**
     * The guess was not played and cost nothing.
     *
     * @param refusal why not
     */
    record Rejected(Refusal refusal) implements GuessResult {}
}
