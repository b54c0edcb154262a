package hunch.app.store;

import hunch.app.model.Feat;
import hunch.app.model.Origin;
import hunch.app.model.Scorecard;
import hunch.app.model.StatsGroup;
import hunch.app.model.StoredNames;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.coach.Mistake;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The readable history, added up by SQLite: replaying every round would keep the statistics waiting. */
public final class Totals {
    /** A round that was won, and the day on which it was. */
    public record Win(String token, LocalDate day) {}

    private static final String COUNTS = Stream.of(Origin.values())
            .filter(Origin::counts)
            .map(StoredNames::name)
            .collect(Collectors.joining("', '", "origin IN ('", "')"));

    private static final String PLAYED = "state <> 'waiting' AND tries > 0 AND " + COUNTS;
    // A hinted round shows the coach's skill, not the player's.
    private static final String JUDGED = PLAYED + " AND skill IS NOT NULL AND NOT hinted";
    private static final String DAILY = "day IS NOT NULL";

    private final Database database;
    private final String mine;

    Totals(Database database, long player) {
        this.database = database;
        List<String> unreadable = database.unreadableTokens();
        if (unreadable.isEmpty()) {
            mine = "player = " + player;
        } else {
            database.reportSkipped(unreadable.size());
            mine = unreadable.stream()
                    .collect(Collectors.joining(", ", "player = " + player + " AND token NOT IN (", ")"));
        }
    }

    public boolean isEmpty() {
        return database.select(Tables.fromEachGameTable("id", mine) + " LIMIT 1", List.of(), row -> true)
                .isEmpty();
    }

    /** Every group with a finished or abandoned round, the latest played first. */
    public List<StatsGroup> groups() {
        return database.select(
                """
            SELECT game, host, classic FROM round WHERE %s AND state <> 'waiting' AND day IS NULL
            GROUP BY game, host, classic ORDER BY max(id) DESC""".formatted(mine),
                List.of(),
                row -> new StatsGroup(
                        StoredNames.constant(Scale.Kind.class, row.getString("game")),
                        StoredNames.constant(Host.class, row.getString("host")),
                        row.getBoolean("classic")));
    }

    /** Each round's skill against a host, dailies included, the oldest first. */
    public List<Integer> skills(Host host) {
        // As one text, since fetching a row for each round would take several times as long.
        return database.first(
                        "SELECT coalesce(group_concat(skill, ' ' ORDER BY id), '') FROM round WHERE %s AND host = ? AND %s"
                                .formatted(mine, JUDGED),
                        List.of(StoredNames.name(host)),
                        row -> StoredNames.numbers(row.getString(1)))
                .orElse(List.of());
    }

    /** How many rounds against a host earned each medal, dailies included. A medal that none earned is left out. */
    public Map<Medal, Integer> medals(Host host) {
        return database
                .select(
                        "SELECT medal, count(*) FROM round WHERE %s AND host = ? AND %s GROUP BY medal"
                                .formatted(mine, PLAYED),
                        List.of(StoredNames.name(host)),
                        row -> Map.entry(
                                StoredNames.constant(Medal.class, String.valueOf(row.getString(1))), row.getInt(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The medals won in cases and rounds of Detective. */
    public int detectiveMedals() {
        return database.first(
                        "SELECT count(*) FROM detective WHERE %s AND %s AND medal <> 'none'".formatted(mine, COUNTS),
                        List.of(),
                        row -> row.getInt(1))
                .orElse(0);
    }

    /** The costliest mistake of each of the latest rounds, where it had one. */
    public List<Optional<Mistake>> latestMistakes(int rounds) {
        // The plus keeps SQLite off the indexes, so that it walks back from the newest row and stops early.
        return database.select(
                "SELECT mistake FROM round WHERE +%s AND %s ORDER BY id DESC LIMIT ?".formatted(mine, JUDGED),
                List.of(rounds),
                row -> Optional.ofNullable(row.getString(1)).map(name -> StoredNames.constant(Mistake.class, name)));
    }

    public Scorecard scorecard(StatsGroup group) {
        return scorecard(RoundRepository.IN_GROUP, RoundRepository.values(group));
    }

    public Scorecard dailyScorecard() {
        return scorecard(DAILY, List.of());
    }

    /** The first win that earned each of the feats that one round can earn. */
    public Map<Feat, Win> firstWins() {
        Map<Feat, String> conditions = Map.of(
                Feat.FLAWLESS, "skill = 100 AND tries >= 4",
                Feat.TRICKY, "host = 'tricky' AND allowed = needed AND needed >= 5",
                Feat.LIAR, "host = 'liar' AND lied AND needed >= 6 AND skill >= " + Coach.GOOD_SKILL,
                Feat.WORD, "game = 'word' AND classic AND skill >= " + Coach.GOOD_SKILL,
                Feat.MILLION, "game = 'number' AND high - low = 999999 AND tries <= 20");
        var wins = new EnumMap<Feat, Win>(Feat.class);
        conditions.forEach((feat, condition) -> firstWin(condition).ifPresent(win -> wins.put(feat, win)));
        return wins;
    }

    /** Every lottery with a draw that counts, the latest played first. */
    public List<Lottery> lotteries() {
        return database.select("""
                SELECT * FROM draw WHERE %s AND %s
                GROUP BY kind, low, high, picks, extra_picks, extra_high ORDER BY max(id) DESC""".formatted(mine, COUNTS), List.of(), DrawRepository::lottery);
    }

    public Tally scores(Lottery lottery) {
        var counts = new ArrayList<>(Tally.empty(lottery).counts());
        Map<String, Object> columns = DrawRepository.columns(lottery);
        database.select(
                "SELECT score, count(*) FROM draw WHERE %s = ? AND score BETWEEN 0 AND %s AND %s AND %s GROUP BY score"
                        .formatted(String.join(" = ? AND ", columns.keySet()), counts.size() - 1, mine, COUNTS),
                columns.values(),
                row -> counts.set(row.getInt(1), row.getLong(2)));
        return new Tally(counts);
    }

    private Scorecard scorecard(String condition, List<Object> values) {
        String rounds = " FROM round WHERE %s AND %s AND %s".formatted(mine, condition, PLAYED);
        var wins = new HashMap<Integer, Integer>();
        database.select(
                        "SELECT tries, sum(won)" + rounds + " GROUP BY tries",
                        values,
                        row -> Map.entry(row.getInt(1), row.getInt(2)))
                .forEach(entry -> wins.put(entry.getKey(), entry.getValue()));
        String totals = """
            SELECT count(*), max(allowed), round(avg(skill) FILTER (WHERE NOT hinted)), avg(luck),
                   count(DISTINCT json_array(game, low, high, allowed, alphabet, word_list))""";
        return database.first(
                        totals + rounds,
                        values,
                        row -> new Scorecard(
                                row.getInt(1),
                                IntStream.rangeClosed(1, row.getInt(2))
                                        .mapToObj(tries -> wins.getOrDefault(tries, 0))
                                        .toList(),
                                row.getObject(3) == null ? OptionalInt.empty() : OptionalInt.of(row.getInt(3)),
                                row.getObject(4) == null ? OptionalDouble.empty() : OptionalDouble.of(row.getDouble(4)),
                                row.getInt(5)))
                .orElse(new Scorecard(0, List.of(), OptionalInt.empty(), OptionalDouble.empty(), 0));
    }

    private Optional<Win> firstWin(String condition) {
        return database.first(
                "SELECT token, substr(saved, 1, 10) FROM round WHERE +%s AND %s AND won AND %s ORDER BY id LIMIT 1"
                        .formatted(mine, JUDGED, condition),
                List.of(),
                row -> new Win(row.getString(1), LocalDate.parse(row.getString(2))));
    }
}
