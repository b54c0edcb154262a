package hunch.core.guess;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The positions that could still be the secret, from the answers alone. A word that may be guessed but is never a
 * secret is not counted or listed, though it has a standing like any other. Immutable.
 */
public final class Candidates {
    /** What the answers say of one position. */
    public enum Standing {
        /** No answer speaks against it. */
        OPEN,
        /** One answer speaks against it, and that may have been the Liar's lie. */
        DOUBTED,
        /** It cannot be the secret. */
        OUT
    }

    private final Secrets secrets;

    // The open positions are always one run, which is empty once low has passed high.
    private final int low;
    private final int high;
    private final int[] doubted;
    private final boolean mayLie;

    private Candidates(Secrets secrets, int low, int high, int[] doubted, boolean mayLie) {
        this.secrets = secrets;
        this.low = low;
        this.high = high;
        this.doubted = doubted;
        this.mayLie = mayLie;
    }

    static Candidates all(Rules rules) {
        return new Candidates(
                rules.scale().secrets(), 0, rules.scale().size() - 1, new int[0], rules.host() == Host.LIAR);
    }

    /** Returns what would be left after this answer to this guess. */
    public Candidates after(int guess, Clue clue) {
        return switch (clue) {
            case TOO_LOW -> new Candidates(secrets, Math.max(low, guess + 1), high, doubtedAfter(guess, clue), mayLie);
            case TOO_HIGH -> new Candidates(secrets, low, Math.min(high, guess - 1), doubtedAfter(guess, clue), mayLie);
            case RIGHT -> new Candidates(secrets, guess, guess, new int[0], mayLie);
        };
    }

    // A right guess is always confirmed, so the guess itself is out whichever way the answer points.
    private int[] doubtedAfter(int guess, Clue clue) {
        if (!mayLie) {
            return doubted;
        }
        int[] kept = new int[count()];
        int size = 0;
        for (int index = 0, below = doubtedBelow(); index < kept.length; index++) {
            int position = get(index, below);
            boolean agrees = Clue.compare(guess, position) == clue;
            if (position != guess && agrees != isOpen(position)) {
                kept[size++] = position;
            }
        }
        return Arrays.copyOf(kept, size);
    }

    /** Returns how many secrets are open or doubted. */
    public int count() {
        return openCount() + doubted.length;
    }

    public int openCount() {
        return Math.max(0, secrets.before(high + 1) - secrets.before(low));
    }

    /** Returns whether an answer may yet be false: the host is the Liar, and its lie has not been proved. */
    public boolean mayStillLie() {
        return mayLie && openCount() > 0;
    }

    /** Returns how many doubted positions come before the open ones. The other doubted ones come after them. */
    public int doubtedBelow() {
        int below = 0;
        while (below < doubted.length && doubted[below] < low) {
            below++;
        }
        return below;
    }

    /** Returns the candidate at an index from 0 to {@code count() - 1}, in rising order. */
    public int get(int index) {
        return get(Objects.checkIndex(index, count()), doubtedBelow());
    }

    private int get(int index, int below) {
        if (index < below) {
            return doubted[index];
        }
        return index < below + openCount()
                ? secrets.get(secrets.before(low) + index - below)
                : doubted[index - openCount()];
    }

    /** Returns every candidate, in rising order. */
    public IntStream positions() {
        return IntStream.range(0, count()).map(this::get);
    }

    /** Returns how many candidates come before a position, which need not be one itself. */
    public int countBelow(int position) {
        int found = Arrays.binarySearch(doubted, position);
        int open = secrets.before(Math.min(position, high + 1)) - secrets.before(low);
        return (found < 0 ? -found - 1 : found) + Math.max(0, open);
    }

    /** Returns the span from the lowest candidate to the highest. Against the Liar it may have gaps. */
    public Span span() {
        return new Span(get(0), get(count() - 1));
    }

    /** Returns the positions that no answer speaks against, secrets or not. Against the Liar it may be empty. */
    public Span gap() {
        return new Span(low, Math.max(low - 1, high));
    }

    public Standing standing(int position) {
        if (isOpen(position)) {
            return Standing.OPEN;
        }
        return Arrays.binarySearch(doubted, position) >= 0 ? Standing.DOUBTED : Standing.OUT;
    }

    private boolean isOpen(int position) {
        return low <= position && position <= high;
    }
}
