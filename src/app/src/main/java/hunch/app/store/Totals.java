package hunch.app.store;

import hunch.app.model.Group;
import hunch.app.model.Origin;
import hunch.app.model.SavedDraws;
import hunch.app.model.Stored;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The history, added up by SQLite: replaying every round would keep the statistics waiting. */
public final class Totals {
    /** The rounds in one stretch of a group's history that took the same number of guesses. */
    public record Batch(int stretch, int guessesEach, int rounds, int won, int goodGuesses, int mostAllowed) {}

    private static final String COUNTS = Stream.of(Origin.values())
            .filter(Origin::counts)
            .map(Stored::name)
            .collect(Collectors.joining("', '", "origin IN ('", "')"));

    private final Database database;
    private final String mine;

    Totals(Database database, long player) {
        this.mine = "player = " + player;
        this.database = database;
    }

    /** Every group with a finished or abandoned round, the latest played first. */
    public List<Group> groups() {
        return database.select(
                """
            SELECT game, host, classic FROM play WHERE %s AND state <> 'waiting' AND game <> 'lotto'
            GROUP BY game, host, classic ORDER BY max(id) DESC""".formatted(mine),
                List.of(),
                row -> new Group(
                        Stored.constant(Scale.Kind.class, row.getString("game")),
                        Stored.constant(Host.class, row.getString("host")),
                        row.getBoolean("classic")));
    }

    /** The group's rounds that count, cut into so many stretches of equal length, the oldest first. */
    public List<Batch> batches(Group group, int stretches) {
        return database.select(
                """
            SELECT stretch, tries, count(*), sum(score), 0, max(allowed)
            FROM (SELECT ntile(%s) OVER (ORDER BY id) AS stretch, tries, score, allowed
                  FROM play WHERE %s AND %s AND %s AND tries > 0)
            GROUP BY stretch, tries ORDER BY stretch""".formatted(stretches, mine, Group.CONDITION, COUNTS),
                group.values(),
                row -> new Batch(
                        row.getInt(1), row.getInt(2), row.getInt(3), row.getInt(4), row.getInt(5), row.getInt(6)));
    }

    /** Every lottery with a draw that counts, the latest played first. */
    public List<Lottery> lotteries() {
        return database.select("""
            SELECT host, low, high, allowed FROM play WHERE state <> 'waiting' AND game = 'lotto' AND %s AND %s
            GROUP BY host, low, high, allowed ORDER BY max(id) DESC""".formatted(mine, COUNTS), List.of(), Rows::lottery);
    }

    public Tally scores(Lottery lottery) {
        var counts = new ArrayList<>(Tally.empty(lottery).counts());
        database.select(
                """
            SELECT score, count(*) FROM play
            WHERE game = 'lotto' AND host = ? AND low = ? AND high = ? AND allowed = ? AND %s AND %s
            GROUP BY score""".formatted(mine, COUNTS),
                List.of(SavedDraws.host(lottery), lottery.from(), lottery.to(), lottery.picks()),
                row -> counts.set(row.getInt(1), row.getLong(2)));
        return new Tally(counts);
    }
}
