package hunch.app.model;

import hunch.core.guess.Match;
import hunch.core.guess.Round;
import java.time.LocalDate;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A round with its circumstances, as it is stored.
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
        @Nullable Series series) {
    /** A Letter match and the name of the list that it was dealt from, which is empty for the built-in one. */
    public record Series(Match match, String listName) {}

    public static Attempt of(Round round, Origin origin) {
        return new Attempt(newToken(), round, origin, false, null, null);
    }

    public static String newToken() {
        return UUID.randomUUID().toString();
    }

    public Attempt onDay(LocalDate date) {
        return new Attempt(token, round, origin, hinted, date, series);
    }

    public Attempt inMatch(Match match, String listName) {
        return new Attempt(token, round, origin, hinted, day, new Series(match, listName));
    }

    public Attempt with(Round next) {
        return new Attempt(token, next, origin, hinted, day, series);
    }

    public Attempt withHint() {
        return new Attempt(token, round, origin, true, day, series);
    }

    public Attempt withNewToken() {
        return new Attempt(newToken(), round, origin, hinted, day, series);
    }

    /** Where it waits while unfinished. A retry is practice, and must not push a real game off its card. */
    public Optional<Card> card() {
        return switch (origin) {
            case FRESH, SEEDED -> Optional.of(Card.of(round.rules().scale().kind()));
            case CODE, DAILY, LATE_DAILY, REPLAY -> Optional.of(day == null ? Card.CODE : Card.DAILY);
            case RETRY -> Optional.empty();
        };
    }
}
