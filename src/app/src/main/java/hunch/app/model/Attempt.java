package hunch.app.model;

import hunch.core.guess.Match;
import hunch.core.guess.Round;
import java.time.LocalDate;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A round as it is stored, with how it came about and what it is part of.
 *
 * @param token names its row, so that saving it again replaces and never doubles it
 * @param day the date of the challenge, if it is one
 */
public record Attempt(
        String token,
        Round round,
        Origin origin,
        boolean hinted,
        @Nullable LocalDate day,
        @Nullable Series series,
        @Nullable Assigned assigned) {
    /** A Letter match and the name of the list that it was dealt from, which is empty for the built-in one. */
    public record Series(Match match, String listName) {}

    /**
     * One of an assignment's rounds, counted from 0.
     *
     * @param help whether the teacher allows help in it
     * @param pupil the name that the assignment was begun under, which a later renaming must not change
     */
    public record Assigned(String assignmentId, int index, int rounds, boolean help, String pupil) {}

    public static Attempt of(Round round, Origin origin) {
        return new Attempt(newToken(), round, origin, false, null, null, null);
    }

    public static String newToken() {
        return UUID.randomUUID().toString();
    }

    public Attempt onDay(LocalDate date) {
        return new Attempt(token, round, origin, hinted, date, series, assigned);
    }

    public Attempt inMatch(Match match, String listName) {
        return new Attempt(token, round, origin, hinted, day, new Series(match, listName), assigned);
    }

    public Attempt forAssignment(Assigned set) {
        return new Attempt(token, round, origin, hinted, day, series, set);
    }

    public Attempt with(Round next) {
        return new Attempt(token, next, origin, hinted, day, series, assigned);
    }

    public Attempt withHint() {
        return new Attempt(token, round, origin, true, day, series, assigned);
    }

    public Attempt replayed() {
        return new Attempt(token, round, Origin.REPLAY, hinted, day, series, assigned);
    }

    /** Whether both are attempts at one code, or at one day's challenge. */
    public boolean isSameChallenge(Attempt other) {
        return origin.isChallenge()
                && other.origin.isChallenge()
                && Objects.equals(day, other.day)
                && Objects.equals(assigned, other.assigned)
                && round.setup().equals(other.round.setup());
    }

    /** Whether its review must wait for an assignment's last round, since it would show the best guesses for the next. */
    public boolean isReviewHeldBack() {
        return assigned != null && !assigned.help() && assigned.index() + 1 < assigned.rounds();
    }

    /** Whether it is a round of this game that no daily, code or assignment set. */
    public boolean isFreeRoundOf(GuessGame game) {
        return !origin.isChallenge() && assigned == null && GuessGame.of(round.rules()) == game;
    }
}
