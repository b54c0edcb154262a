package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.model.StatsGroup;
import hunch.app.model.StoredNames;
import hunch.core.coach.Coach;
import hunch.core.coach.Review;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes rows of the table {@code round}.
 *
 * <p>Two windows or machines can take one game different ways. Each way is then a row, whose token is the game's with
 * plus signs added. A row that another extends is dropped, so the rows do not depend on the order of their arrival.
 */
final class RoundWriter {
    // More than any player makes, and few enough that a crafted file cannot make a merge crawl.
    static final int MOST_BRANCHES = 50;

    static final String SAME_GAME = "token BETWEEN ?1 AND ?1 || ',' AND rtrim(token, '+') = ?1";

    // Of two rows with the same moves, the greater is kept.
    private static final Comparator<Version> PRECEDENCE = Comparator.comparing(Version::state)
            .thenComparing(version -> !version.begunAs().equals(FirstAttempts.REPLAY))
            .thenComparing(Version::hinted)
            .thenComparing(Version::sequence, Comparator.reverseOrder())
            .thenComparing(Version::saved, Comparator.reverseOrder());

    private record Version(
            String token,
            List<Integer> moves,
            SavedState state,
            String begunAs,
            boolean hinted,
            long sequence,
            String saved) {
        static Version of(Map<String, Object> row) {
            return new Version(
                    String.valueOf(row.get("token")),
                    StoredNames.numbers(String.valueOf(row.get("moves"))),
                    StoredNames.constant(SavedState.class, String.valueOf(row.get("state"))),
                    String.valueOf(row.get("begun_as")),
                    !Integer.valueOf(0).equals(row.get("hinted")),
                    row.get("sequence") instanceof Number number ? number.longValue() : 0,
                    String.valueOf(row.get("saved")));
        }

        boolean leadsTo(List<Integer> later) {
            return later.size() >= moves.size()
                    && later.subList(0, moves.size()).equals(moves);
        }

        boolean supersedes(Version other) {
            return other.leadsTo(moves) && (moves.size() > other.moves.size() || PRECEDENCE.compare(this, other) >= 0);
        }
    }

    private RoundWriter() {}

    /** The columns that make two rounds the same game. Those that do not apply are left out. */
    static Map<String, Object> columns(Setup setup) {
        Rules rules = setup.rules();
        GuessGame game = GuessGame.of(rules);
        GuessGame.SavedScale scale = game.save(rules.scale());
        var row = new LinkedHashMap<String, Object>();
        row.put("game", game.id());
        row.put("host", StoredNames.name(rules.host()));
        if (game == GuessGame.NUMBER) {
            row.put("low", scale.low());
            row.put("high", scale.high());
        }
        if (game == GuessGame.WORD) {
            row.put("edition", scale.edition());
        }
        if (!scale.alphabet().isEmpty()) {
            row.put("alphabet", scale.alphabet());
        }
        if (!scale.words().isEmpty()) {
            row.put("word_list", WordLists.hash(scale.words()));
        }
        row.put("allowed", rules.guesses());
        row.put("secret", setup.secret());
        row.put("seed", setup.seed());
        return row;
    }

    /** Stores a round that is being played here, in place of its earlier state. Returns it as it was stored. */
    static Attempt save(Sql sql, long player, Attempt played, SavedState state, OffsetDateTime now)
            throws SQLException {
        List<Version> stored = versions(sql, played.token());
        List<Integer> moves = StoredNames.numbers(moves(played.round()));
        Optional<Version> earlier = stored.stream().max(Comparator.comparing(version -> version.leadsTo(moves)));
        // A hint that was taken in another window has helped all the same.
        Attempt attempt = earlier.filter(Version::hinted).isPresent() ? played.withHint() : played;
        Rules rules = attempt.round().rules();
        String words = GuessGame.of(rules).save(rules.scale()).words();
        if (!words.isEmpty()) {
            WordLists.keep(sql, words);
        }
        Map<String, Object> row = columns(attempt);
        row.put("player", player);
        row.put("saved", History.format(now));
        row.put("sequence", now.toInstant().toEpochMilli());
        row.put("state", StoredNames.name(state));

        // The origin that a window knows may be one that a merge has changed, and may change back.
        earlier.ifPresent(version -> row.put("begun_as", version.begunAs()));
        if (FirstAttempts.abandonIfReplayed(sql, row)) {
            String token = attempt.token() + FirstAttempts.REPLAY_SUFFIX;
            var replay =
                    new Attempt(token, attempt.round(), Origin.REPLAY, attempt.hinted(), attempt.day(), null, null);
            return save(sql, player, replay, state, now);
        }
        FirstAttempts.rank(sql, row);
        if (put(sql, row, stored)) {
            FirstAttempts.settle(sql, row);
        }
        return attempt;
    }

    /** Adds a round from a player's file, and returns whether it was new or further along. */
    static boolean merge(Sql sql, Map<String, Object> row) throws SQLException {
        String token = String.valueOf(row.get("token"));
        // It may be one of a player's own that outlasted their removal.
        int reclaimed = sql.update(
                "UPDATE round SET player = ?2 WHERE +player IS NULL AND " + SAME_GAME, root(token), row.get("player"));
        return put(sql, row, versions(sql, token)) || reclaimed > 0;
    }

    static Optional<Origin> storedOrigin(Sql sql, Attempt attempt) throws SQLException {
        return sql
                .select(
                        "SELECT origin FROM round WHERE " + SAME_GAME + " AND moves = ?2",
                        List.of(root(attempt.token()), moves(attempt.round())),
                        row -> StoredNames.constant(Origin.class, row.getString(1)))
                .stream()
                .findFirst();
    }

    /** Works out afresh the figures that are kept for the statistics. */
    static void regrade(Sql sql) throws SQLException {
        var reader = new RoundReader(sql);
        sql.select("SELECT * FROM round NOT INDEXED", List.of(), row -> {
            Map<String, Object> figures = figures(reader.read(row).attempt());
            return sql.update(
                    "UPDATE round SET skill = NULL, luck = NULL, mistake = NULL, medal = NULL, "
                            + String.join(" = ?, ", figures.keySet()) + " = ? WHERE id = " + row.getLong("id"),
                    figures.values().toArray());
        });
    }

    private static boolean put(Sql sql, Map<String, Object> row, List<Version> stored) throws SQLException {
        Version arrived = Version.of(row);
        if (stored.stream().anyMatch(version -> version.supersedes(arrived))) {
            return false;
        }
        Optional<Version> earlier = stored.stream()
                .filter(version -> version.leadsTo(arrived.moves()))
                .findFirst();
        if (earlier.isEmpty() && stored.size() >= MOST_BRANCHES) {
            return false;
        }
        row.put("token", earlier.map(Version::token).orElseGet(() -> freeToken(arrived.token(), stored)));
        row.put("id", Tables.nextGameId(sql));
        row.put("origin", arrived.begunAs());
        sql.insert("REPLACE", "round", row);
        return earlier.isEmpty()
                || !earlier.get().moves().equals(arrived.moves())
                || earlier.get().state() != arrived.state();
    }

    private static List<Version> versions(Sql sql, String token) throws SQLException {
        return sql.select(
                "SELECT * FROM round WHERE " + SAME_GAME + " ORDER BY token",
                List.of(root(token)),
                row -> Version.of(Sql.cells(row)));
    }

    private static String freeToken(String token, List<Version> stored) {
        List<String> taken = stored.stream().map(Version::token).toList();
        return Stream.iterate(root(token), shorter -> shorter + "+")
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
    }

    /** The token that all the ways of one game share. */
    static String root(String token) {
        int end = token.length();
        while (end > 0 && token.charAt(end - 1) == '+') {
            end--;
        }
        return token.substring(0, end);
    }

    private static String moves(Round round) {
        return StoredNames.numbers(round.turns().stream().map(Turn::guess).toList());
    }

    private static Map<String, Object> columns(Attempt attempt) {
        Map<String, Object> row = columns(attempt.round().setup());
        row.putAll(figures(attempt));
        row.put("token", attempt.token());
        row.put("begun_as", StoredNames.name(attempt.origin()));
        row.put("moves", moves(attempt.round()));
        row.put("hinted", attempt.hinted() ? 1 : 0);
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
        if (attempt.assigned() != null) {
            row.put("task_code", attempt.assigned().assignmentId());
            row.put("task_index", attempt.assigned().index());
            row.put("task_rounds", attempt.assigned().rounds());
            row.put("task_help", attempt.assigned().help());
            row.put("task_pupil", attempt.assigned().pupil());
        }
        return row;
    }

    // These follow from the other columns, and are kept so that the statistics need not replay every round.
    private static Map<String, Object> figures(Attempt attempt) {
        Round round = attempt.round();
        Review review = Coach.review(round);
        var row = new LinkedHashMap<String, Object>();
        row.put("classic", StatsGroup.of(round.rules()).classic());
        row.put("tries", round.turns().size());
        row.put("needed", Coach.prospect(round.rules()).needed());
        row.put("lied", round.lie().isPresent());
        row.put("won", round.status() == Round.Status.WON);
        row.put("medal", StoredNames.name(review.medal(attempt.hinted())));
        review.skill().ifPresent(skill -> row.put("skill", skill));
        review.luck().ifPresent(luck -> row.put("luck", luck));
        review.mistake().ifPresent(mistake -> row.put("mistake", StoredNames.name(mistake)));
        return row;
    }
}
