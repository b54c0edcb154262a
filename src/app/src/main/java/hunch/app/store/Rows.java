package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.model.SavedDraws;
import hunch.app.model.StatsGroup;
import hunch.app.model.StoredNames;
import hunch.core.coach.Coach;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes rounds and draws as rows of the history. */
final class Rows {
    static final String LOTTO = "lotto";
    static final String IN_GROUP = "state <> 'waiting' AND day IS NULL AND game = ? AND host = ? AND classic = ?";

    private record Kept(List<Integer> moves, State state, boolean hinted) {}

    private final Sql sql;
    private final long player;

    Rows(Sql sql, long player) {
        this.sql = sql;
        this.player = player;
    }

    /** The values for {@link #IN_GROUP}. */
    static List<Object> values(StatsGroup group) {
        return List.of(StoredNames.name(group.kind()), StoredNames.name(group.host()), group.classic());
    }

    /** The columns that make two rounds the same game. */
    static Map<String, Object> of(Setup setup) {
        Rules rules = setup.rules();
        GuessGame game = GuessGame.of(rules);
        GuessGame.SavedScale scale = game.save(rules.scale());
        var row = new LinkedHashMap<String, Object>();
        row.put("game", game.id());
        row.put("host", StoredNames.name(rules.host()));
        row.put("low", scale.low());
        row.put("high", scale.high());
        row.put("detail", Details.hash(scale.detail()));
        row.put("allowed", rules.guesses());
        row.put("secret", String.valueOf(setup.secret()));
        row.put("seed", setup.seed());
        return row;
    }

    /** The columns that follow from the rest, and are kept so that the statistics need not replay every round. */
    static Map<String, Object> figures(Round round) {
        var row = new LinkedHashMap<String, Object>();
        row.put("classic", StatsGroup.of(round.rules()).classic());
        row.put("tries", round.turns().size());
        row.put("needed", Coach.prospect(round.rules()).needed());
        row.put("lied", round.lie().isPresent());
        Coach.skill(round).ifPresent(skill -> row.put("skill", skill));
        Coach.luck(round).ifPresent(luck -> row.put("luck", luck));
        Coach.mistake(round).ifPresent(mistake -> row.put("mistake", StoredNames.name(mistake)));
        row.put("score", round.status() == Round.Status.WON);
        return row;
    }

    static Lottery lottery(ResultSet row) throws SQLException {
        return SavedDraws.lottery(row.getString("host"), row.getInt("low"), row.getInt("high"), row.getInt("allowed"));
    }

    /**
     * Stores a round in place of its earlier self, and returns whether that was news. Where another window or machine
     * has taken the same round a different way, both are kept.
     */
    boolean put(Attempt attempt, State state, String time) throws SQLException {
        List<Integer> moves = attempt.round().turns().stream().map(Turn::guess).toList();
        for (Kept kept : sql.select(
                "SELECT moves, state, hinted FROM play WHERE token = ?",
                List.of(attempt.token()),
                row -> new Kept(
                        StoredNames.numbers(row.getString("moves")), State.of(row), row.getBoolean("hinted")))) {
            if (startsWith(kept.moves(), moves)) {
                boolean changed = state != State.WAITING || (attempt.hinted() && !kept.hinted());
                if (kept.moves().size() > moves.size() || kept.state() != State.WAITING || !changed) {
                    return false;
                }
            } else if (!startsWith(moves, kept.moves())) {
                return put(attempt.forked(), state, time);
            }
        }
        Rules rules = attempt.round().rules();
        Details.keep(sql, GuessGame.of(rules).save(rules.scale()).detail());
        Map<String, Object> row = of(attempt);
        row.put("moves", StoredNames.numbers(moves));
        row.put("state", StoredNames.name(state));
        return insert("REPLACE", row, time);
    }

    /** Returns whether the draw was news. */
    boolean put(Draw draw, Origin origin, String token, String time) throws SQLException {
        Lottery lottery = draw.ticket().lottery();
        var row = new LinkedHashMap<String, Object>();
        row.put("token", token);
        row.put("state", StoredNames.name(State.FINISHED));
        row.put("origin", StoredNames.name(origin));
        row.put("game", LOTTO);
        row.put("host", SavedDraws.host(lottery));
        row.put("low", lottery.from());
        row.put("high", lottery.to());
        row.put("allowed", lottery.picks());
        row.put("secret", SavedDraws.secret(draw));
        row.put("moves", SavedDraws.moves(draw));
        row.put("score", SavedDraws.score(draw));
        return insert("INSERT OR IGNORE", row, time);
    }

    private boolean insert(String verb, Map<String, Object> row, String time) throws SQLException {
        row.put("player", player);
        row.put("saved", time);
        // Another window may have removed the player, and the result must still belong to someone.
        sql.update("INSERT OR IGNORE INTO player (id) VALUES (?)", player);
        return sql.insert(verb, "play", row) > 0;
    }

    private static Map<String, Object> of(Attempt attempt) {
        Map<String, Object> row = of(attempt.round().setup());
        row.putAll(figures(attempt.round()));
        row.put("token", attempt.token());
        row.put("origin", StoredNames.name(attempt.origin()));
        row.put("hinted", attempt.hinted());
        if (attempt.day() != null) {
            row.put("day", attempt.day().toString());
        }
        if (attempt.series() != null) {
            Match match = attempt.series().match();
            row.put("match_secrets", StoredNames.numbers(match.secrets()));
            row.put("match_played", match.played());
            row.put("match_won", match.won());
            row.put("list_name", attempt.series().listName());
        }
        if (attempt.task() != null) {
            row.put("task_code", attempt.task().code());
            row.put("task_index", attempt.task().index());
            row.put("task_rounds", attempt.task().rounds());
            row.put("task_help", attempt.task().help());
        }
        return row;
    }

    private static boolean startsWith(List<Integer> moves, List<Integer> start) {
        return moves.size() >= start.size() && moves.subList(0, start.size()).equals(start);
    }
}
