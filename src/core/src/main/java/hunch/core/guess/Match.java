package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Where a series of games stands as one of them begins.
 *
 * @param secrets each game's secret, as a position
 * @param played how many games came before this one
 * @param won how many of those were won
 */
public record Match(List<Integer> secrets, int played, int won) {
    public static final int MAX_GAMES = 8;

    /** Throws {@link RefusedException} for no games or too many. */
    public Match {
        secrets = List.copyOf(secrets);
        if (secrets.isEmpty() || secrets.size() > MAX_GAMES) {
            throw new RefusedException(new Refusal.GameCount(MAX_GAMES));
        }
        Objects.checkIndex(played, secrets.size());
        Objects.checkIndex(won, played + 1);
    }

    public int games() {
        return secrets.size();
    }

    /** Returns this game's secret. */
    public int secret() {
        return secrets.get(played);
    }

    /** Returns how many games are won, counting this round as the current game. */
    public int wonWith(Round round) {
        return round.status() == Round.Status.WON ? won + 1 : won;
    }

    /** Returns the match at its next game, or nothing if this round was the last. */
    public Optional<Match> after(Round round) {
        return played + 1 < games() ? Optional.of(new Match(secrets, played + 1, wonWith(round))) : Optional.empty();
    }
}
