package hunch.app.service.learn;

import hunch.core.guess.Scale;

/** One board of a lesson or a puzzle, as it stands. Immutable. */
public sealed interface Task permits GuessTask, PairsTask, PredictionTask, CaseTask {

    enum Outcome {
        GOING,
        SOLVED,
        MISSED
    }

    Outcome outcome();

    /** What the player is asked to do. */
    Remark question();

    /** What the host says of the last pick or, before the first, of the board. */
    Remark remark();

    /** The numbers that may be picked. */
    Scale.Numbers numbers();

    /** The task after a pick. Only for one that is going. */
    Task pick(int number);

    /** A pick that works. */
    int hint();

    /** Why the hint works. */
    Remark reason();

    /** Equal for two new tasks that a player would take for the same. */
    Object identity();
}
