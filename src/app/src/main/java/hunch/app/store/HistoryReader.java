package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.SavedDraws;
import hunch.app.model.StoredNames;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the history's rows. Throws a runtime exception for one that Hunch cannot have written. */
final class HistoryReader {
    record Key(GuessGame game, int low, int high, String hash) {}

    private final Sql sql;
    private final Map<Key, Scale> scales;

    HistoryReader(Sql sql) {
        this(sql, new HashMap<>());
    }

    /** A scale can be a list of many thousand words, so those that have been read before are passed in. */
    HistoryReader(Sql sql, Map<Key, Scale> scales) {
        this.scales = scales;
        this.sql = sql;
    }

    HistoryItem entry(ResultSet row) throws SQLException {
        return row.getString("game").equals(Rows.LOTTO)
                ? new HistoryItem.OfDraw(time(row), draw(row), origin(row))
                : round(row);
    }

    boolean canRead(ResultSet row) throws SQLException {
        try {
            entry(row);
            return true;
        } catch (RuntimeException nonsense) {
            return false;
        }
    }

    HistoryItem.OfRound round(ResultSet row) throws SQLException {
        return new HistoryItem.OfRound(time(row), attempt(row));
    }

    Attempt attempt(ResultSet row) throws SQLException {
        var rules =
                new Rules(scale(row), row.getInt("allowed"), StoredNames.constant(Host.class, row.getString("host")));
        var setup = new Setup(rules, Integer.parseInt(row.getString("secret")), row.getInt("seed"));
        Round round = Round.replay(setup, StoredNames.numbers(row.getString("moves")));
        if (round.isOver() != (State.of(row) == State.FINISHED)) {
            throw new IllegalArgumentException("The moves do not fit the state");
        }
        String day = row.getString("day");
        return new Attempt(
                row.getString("token"),
                round,
                origin(row),
                row.getBoolean("hinted"),
                day == null ? null : LocalDate.parse(day),
                series(row, rules.scale()),
                task(row));
    }

    private static String time(ResultSet row) throws SQLException {
        String time = row.getString("saved");
        DateTimeFormatter.ISO_OFFSET_DATE_TIME.parse(time);
        return time;
    }

    private static Origin origin(ResultSet row) throws SQLException {
        return StoredNames.constant(Origin.class, row.getString("origin"));
    }

    private static Draw draw(ResultSet row) throws SQLException {
        return SavedDraws.draw(Rows.lottery(row), row.getString("moves"), row.getString("secret"));
    }

    private Scale scale(ResultSet row) throws SQLException {
        GuessGame game = StoredNames.constant(GuessGame.class, row.getString("game"));
        var key = new Key(game, row.getInt("low"), row.getInt("high"), row.getString("detail"));
        Scale scale = scales.get(key);
        if (scale == null) {
            scale = game.load(new GuessGame.SavedScale(key.low(), key.high(), Details.text(sql, key.hash())));
            scales.put(key, scale);
        }
        return scale;
    }

    private static Attempt.@Nullable Series series(ResultSet row, Scale scale) throws SQLException {
        String secrets = row.getString("match_secrets");
        if (secrets == null) {
            return null;
        }
        var match = new Match(StoredNames.numbers(secrets), row.getInt("match_played"), row.getInt("match_won"));
        match.secrets().forEach(secret -> Objects.checkIndex(secret, scale.size()));
        return new Attempt.Series(match, Objects.requireNonNull(row.getString("list_name")));
    }

    private static Attempt.@Nullable Task task(ResultSet row) throws SQLException {
        String code = row.getString("task_code");
        if (code == null) {
            return null;
        }
        int rounds = row.getInt("task_rounds");
        return new Attempt.Task(
                code, Objects.checkIndex(row.getInt("task_index"), rounds), rounds, row.getBoolean("task_help"));
    }
}
