package hunch.core.guess;

/**
 * A guess and its answer.
 *
 * @param guess the position guessed
 * @param clue what the host said
 */
public record Turn(int guess, Clue clue) {}
