package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.DailyResult;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.StatsGroup;
import hunch.app.model.StoredNames;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** One player's rounds of Number, Letter and Word. */
public final class RoundRepository {
    static final Table TABLE = Table.games("round", """
                    sequence INTEGER NOT NULL, state TEXT NOT NULL, begun_as TEXT NOT NULL, origin TEXT NOT NULL,
                    game TEXT NOT NULL, host TEXT NOT NULL, low INTEGER, high INTEGER, alphabet TEXT, word_list TEXT,
                    edition INTEGER, allowed INTEGER NOT NULL, secret INTEGER NOT NULL, seed INTEGER NOT NULL,
                    moves TEXT NOT NULL, hinted INTEGER NOT NULL, day TEXT,
                    match_secrets TEXT, match_played INTEGER, match_won INTEGER, list_name TEXT,
                    task_code TEXT, task_index INTEGER, task_rounds INTEGER, task_help INTEGER, task_pupil TEXT,
                    classic INTEGER, needed INTEGER, tries INTEGER, lied INTEGER, won INTEGER,
                    skill INTEGER, luck REAL, mistake TEXT, medal TEXT""")
            .index("waiting", "(player) WHERE state = 'waiting'")
            .index("daily", "(player, day) WHERE day IS NOT NULL")
            .index("task", "(task_code) WHERE task_code IS NOT NULL")
            .index("first", "(player, secret, seed) WHERE " + FirstAttempts.CANDIDATE)
            .index("totals", "(player, game, host, classic) WHERE state <> 'waiting'")
            .keptOnErase("task_code IS NOT NULL AND origin <> 'replay'")
            .checkedWith(sql -> new RoundReader(sql)::read)
            .mergedBy(RoundWriter::merge)
            .migratedBy(RoundMigration::run);

    /** The columns that make two rounds the same game. */
    static final List<String> SETUP =
            List.of("game", "host", "low", "high", "alphabet", "word_list", "edition", "allowed", "secret", "seed");

    static final String IN_GROUP = "state <> 'waiting' AND day IS NULL AND game = ? AND host = ? AND classic = ?";

    private final History history;

    RoundRepository(History history) {
        this.history = history;
    }

    /** The values for {@link #IN_GROUP}. */
    static List<Object> values(StatsGroup group) {
        return List.of(StoredNames.name(group.kind()), StoredNames.name(group.host()), group.classic());
    }

    /**
     * Saves all or none. An unfinished attempt waits.
     *
     * @return the origin of the first of them, which the saving may have found to be a replay
     */
    public Origin save(List<Attempt> attempts) {
        return save(attempts, SavedState.WAITING);
    }

    /** Records an unfinished attempt as abandoned, until it is saved with more guesses. */
    public Origin abandon(Attempt attempt) {
        return save(List.of(attempt), SavedState.ABANDONED);
    }

    /** The games that wait, the latest played first. */
    public List<Attempt> unfinished() {
        return attempts("state = 'waiting' ORDER BY id DESC", List.of());
    }

    /** The attempt as it is stored now, which another window may have changed. */
    public Optional<Attempt> find(String token) {
        return attempts("token = ?", List.of(token)).stream().findFirst();
    }

    /** How the first attempt at each daily stands, oldest first. No round is replayed, so no dictionary is read. */
    public List<DailyResult> dailies() {
        return history.select(
                "SELECT game, day, state, medal, tries, origin FROM round WHERE player = ? AND day IS NOT NULL AND origin <> 'replay' ORDER BY day, id",
                List.of(history.player()),
                row -> new DailyResult(
                        DailyKind.of(StoredNames.constant(Scale.Kind.class, row.getString("game"))),
                        LocalDate.parse(row.getString("day")),
                        SavedState.of(row) == SavedState.WAITING
                                ? DailyResult.State.WAITING
                                : DailyResult.State.FINISHED,
                        StoredNames.constant(Medal.class, String.valueOf(row.getString("medal"))),
                        row.getInt("tries"),
                        StoredNames.constant(Origin.class, row.getString("origin")) == Origin.DAILY));
    }

    /** The first attempt at a daily, finished or not. */
    public Optional<Attempt> daily(DailyKind kind, LocalDate day) {
        return attempts("day = ? AND origin <> 'replay' ORDER BY id", List.of(day.toString())).stream()
                .filter(attempt -> DailyKind.of(attempt.round().rules().scale().kind()) == kind)
                .findFirst();
    }

    /** The first attempts at the dailies of the latest days, the latest first. */
    public List<Attempt> latestDailies(int count) {
        return attempts("day IS NOT NULL AND origin <> 'replay' ORDER BY day DESC, id DESC LIMIT ?", List.of(count));
    }

    /** The first attempt at each round of an assignment, finished or not, in the order of the rounds. */
    public List<Attempt> assigned(String code) {
        return AssignedRounds.firstOfEach(attempts("task_code = ? AND origin <> 'replay' ORDER BY id", List.of(code)));
    }

    /** The games of a match that came before this one, in order, as far back as the history has them. */
    public List<Attempt> earlierInMatch(Attempt game) {
        var earlier = new ArrayList<Attempt>();
        Match later = Objects.requireNonNull(game.series()).match();
        // Another match may have had the same secrets, so each game must lead to the score of the one after it.
        for (Attempt attempt : attempts(
                "match_secrets = ? AND match_played < ? AND host = ? AND state = 'finished' ORDER BY id DESC LIMIT 200",
                List.of(
                        StoredNames.numbers(later.secrets()),
                        later.played(),
                        StoredNames.name(game.round().rules().host())))) {
            Match match = Objects.requireNonNull(attempt.series()).match();
            if (match.after(attempt.round()).equals(Optional.of(later))) {
                earlier.add(0, attempt);
                later = match;
            }
        }
        return earlier;
    }

    /** The rules of the latest round against a host that is no longer waiting. */
    public Optional<Rules> latestRules(Host host) {
        return attempts("state <> 'waiting' AND host = ? ORDER BY id DESC LIMIT 1", List.of(StoredNames.name(host)))
                .stream()
                .findFirst()
                .map(attempt -> attempt.round().rules());
    }

    public boolean hasMet(Host host) {
        return !attempts("host = ? LIMIT 1", List.of(StoredNames.name(host))).isEmpty();
    }

    public boolean hasPlayed(Setup setup) {
        Map<String, Object> columns = RoundWriter.columns(setup);
        List<Object> values = Arrays.asList(SETUP.stream().map(columns::get).toArray());
        return !attempts(String.join(" IS ? AND ", SETUP) + " IS ?", values).isEmpty();
    }

    /** Newest first. */
    public List<HistoryItem.OfRound> recent(StatsGroup group, int count) {
        return select(IN_GROUP + " ORDER BY id DESC LIMIT " + count, values(group));
    }

    private Origin save(List<Attempt> attempts, SavedState unfinished) {
        OffsetDateTime now = OffsetDateTime.now(history.clock());
        Attempt first = attempts.get(0);
        var origin = new AtomicReference<>(first.origin());
        Database.Change change = sql -> {
            for (Attempt attempt : attempts) {
                SavedState state = attempt.round().isOver() ? SavedState.FINISHED : unfinished;
                Attempt stored = RoundWriter.save(sql, history.player(), attempt, state, now);
                if (attempt.equals(first) && first.origin().isChallenge()) {
                    RoundWriter.storedOrigin(sql, stored).ifPresent(origin::set);
                }
            }
        };
        if (first.assigned() == null) {
            history.write(change);
        } else {
            history.assignedRounds().write(change);
        }
        return Objects.requireNonNull(origin.get());
    }

    private List<Attempt> attempts(String condition, Collection<Object> values) {
        return select(condition, values).stream()
                .map(HistoryItem.OfRound::attempt)
                .toList();
    }

    private List<HistoryItem.OfRound> select(String condition, Collection<Object> values) {
        String query = "SELECT * FROM round WHERE player = " + history.player() + " AND " + condition;
        Database database = history.database();
        return database.read(sql -> sql.select(query, values, database.roundReader(sql)::read));
    }
}
