package hunch.core.guess;

/** A guess, as a position, and its answer. */
public record Turn(int guess, Clue clue) {}
