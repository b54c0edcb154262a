package hunch.core.guess;

/** The host's answer to a guess. */
public enum Clue {
    /** The guess comes before the secret. */
    TOO_LOW,
    /** The guess comes after the secret. */
    TOO_HIGH,
    /** The guess is the secret. */
    RIGHT;

    static Clue compare(int guess, int secret) {
        if (guess == secret) {
            return RIGHT;
        }
        return guess < secret ? TOO_LOW : TOO_HIGH;
    }
}
