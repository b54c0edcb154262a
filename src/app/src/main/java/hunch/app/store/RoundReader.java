package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.StoredNames;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.lang.ref.SoftReference;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads rows of the table {@code round}. Throws {@link IllegalArgumentException} for one that Hunch cannot have written. */
final class RoundReader {
    record ScaleKey(
            GuessGame game,
            int low,
            int high,
            String alphabet,
            @Nullable String wordList,
            int edition) {}

    private final Sql sql;
    private final Map<ScaleKey, SoftReference<Scale>> scales;

    RoundReader(Sql sql) {
        this(sql, new HashMap<>());
    }

    /** An own word list is slow to parse and large, so those that have been read are kept while there is room. */
    RoundReader(Sql sql, Map<ScaleKey, SoftReference<Scale>> scales) {
        this.sql = sql;
        this.scales = scales;
    }

    HistoryItem.OfRound read(ResultSet row) throws SQLException {
        var rules =
                new Rules(scale(row), row.getInt("allowed"), StoredNames.constant(Host.class, row.getString("host")));
        Round round = replay(row, rules);
        if (round.isOver() != (SavedState.of(row) == SavedState.FINISHED)) {
            throw new IllegalArgumentException("The moves do not fit the state");
        }
        // A merge may make this the origin.
        StoredNames.constant(Origin.class, row.getString("begun_as"));
        String day = row.getString("day");
        return new HistoryItem.OfRound(
                History.time(row),
                new Attempt(
                        row.getString("token"),
                        round,
                        StoredNames.constant(Origin.class, row.getString("origin")),
                        row.getBoolean("hinted"),
                        day == null ? null : LocalDate.parse(day),
                        series(row, rules.scale()),
                        assigned(row)));
    }

    private static Round replay(ResultSet row, Rules rules) throws SQLException {
        int secret = Integer.parseInt(row.getString("secret"));
        int seed = row.getInt("seed");
        List<Integer> moves = StoredNames.numbers(row.getString("moves"));
        return inRange(() -> Round.replay(new Setup(rules, secret, seed), moves));
    }

    private Scale scale(ResultSet row) throws SQLException {
        var key = new ScaleKey(
                StoredNames.constant(GuessGame.class, row.getString("game")),
                row.getInt("low"),
                row.getInt("high"),
                Objects.requireNonNullElse(row.getString("alphabet"), ""),
                row.getString("word_list"),
                row.getInt("edition"));
        SoftReference<Scale> known = scales.get(key);
        Scale scale = known == null ? null : known.get();
        if (scale == null) {
            String words = key.wordList() == null ? "" : WordLists.words(sql, key.wordList());
            scale = key.game()
                    .load(new GuessGame.SavedScale(key.low(), key.high(), key.alphabet(), words, key.edition()));
            scales.put(key, new SoftReference<>(scale));
        }
        return scale;
    }

    private static Attempt.@Nullable Series series(ResultSet row, Scale scale) throws SQLException {
        if (row.getString("match_secrets") == null) {
            return null;
        }
        List<Integer> secrets = StoredNames.numbers(row.getString("match_secrets"));
        int played = row.getInt("match_played");
        int won = row.getInt("match_won");
        Match match = inRange(() -> {
            secrets.forEach(secret -> Objects.checkIndex(secret, scale.size()));
            return new Match(secrets, played, won);
        });
        return new Attempt.Series(match, Objects.requireNonNullElse(row.getString("list_name"), ""));
    }

    private static Attempt.@Nullable Assigned assigned(ResultSet row) throws SQLException {
        String code = row.getString("task_code");
        if (code == null) {
            return null;
        }
        int index = row.getInt("task_index");
        int rounds = row.getInt("task_rounds");
        return new Attempt.Assigned(
                code,
                inRange(() -> Objects.checkIndex(index, rounds)),
                rounds,
                row.getBoolean("task_help"),
                Objects.requireNonNullElse(row.getString("task_pupil"), ""));
    }

    // The core checks positions as indexes. Here they come from a file, so one out of range is bad data and no bug.
    private static <T> T inRange(Supplier<T> value) {
        try {
            return value.get();
        } catch (IndexOutOfBoundsException outOfRange) {
            throw new IllegalArgumentException(outOfRange);
        }
    }
}
