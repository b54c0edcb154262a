package hunch.app.service.learn;

import java.util.EnumSet;
import java.util.List;

/**
 * An answer to what the player did, as data for a front end to put into words.
 *
 * @param details whole numbers and {@link Clue}s, as listed at each kind; a value is given as the player sees it
 */
public record Remark(Kind kind, List<Object> details) {
    /** What there is to say. */
    public enum Kind {
        /** Nothing has been picked yet. */
        NONE,
        /** Details: the guess. */
        TRIED_BEFORE,
        /** Details: the guess. */
        WASTED,
        /** Details: how many values went, how many are left. */
        NARROWED,
        /** Details: how many values went, how many are left, the most that the middle would have left. */
        LOPSIDED,
        /** Details: how many values are left to the player, how many to the one who counts. */
        RACING,
        /** Details: the values below the guess, those above. */
        DODGED,
        /** Details: the values on each side of the guess. */
        TIED,
        /** Details: the open values, the doubted ones. */
        DOUBTING,
        /** The answers clash for the first time. */
        CAUGHT,
        /** Details: the secret, the guesses taken. */
        FOUND,
        /** Details: the secret. */
        FOUND_SURELY,
        /** Details: the secret, the guess that got the lie, the lie. */
        FOUND_THE_LIAR,
        /** Details: the guesses taken, those that counting takes. */
        RACE_WON,
        /** Details: the answer. */
        RIDDLE_SOLVED,
        /** Details: the secret. */
        RAN_OUT,
        /** Details: the secret, the guess that gave the sure win away, a best one in its place. */
        RAN_OUT_AFTER_SLIP,
        /** Details: how many values still fit. */
        NO_SECRET,
        /** Details: the values below the guess, those above. */
        HALVED,
        /** Details: the values below the guess, those above, the larger count, the most that the middle leaves. */
        NOT_HALVED,
        /** Details: the harder answer, the values left, the guesses left, how many values those can search. */
        KEPT,
        /** Details: as for {@link #KEPT}. */
        SLIPPED,
        /** Details: as for {@link #KEPT}. */
        NOT_LOWEST,
        /** Details: the harder answer, the open values left, the doubted ones, the guesses left. */
        KEPT_IN_DOUBT,
        /** Details: as for {@link #KEPT_IN_DOUBT}. */
        SLIPPED_IN_DOUBT,
        /** Details: the value. */
        IS_OPEN,
        /** Details: the value, the guess whose answer speaks against it, that answer. */
        IS_DOUBTED,
        /** Details: the value, the two guesses whose answers speak against it. */
        IS_OUT,
        /** Details: the value. */
        IS_GUESSED,
        /** Details: the guess, its answer. */
        IS_THE_LIE,
        /** Details: the guess, its answer. */
        IS_TRUE,
        /** Details: the value. */
        IS_NO_GUESS;

        /** Whether the remark goes with the host's clue to a guess. */
        public boolean followsClue() {
            return EnumSet.range(WASTED, CAUGHT).contains(this);
        }
    }

    static Remark of(Kind kind, Object... details) {
        return new Remark(kind, List.of(details));
    }
}
