package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.Entry;
import hunch.app.model.Group;
import hunch.app.model.Origin;
import hunch.app.model.Stored;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The history table, and rounds and draws as its rows. docs/data.md describes the columns. */
final class Rows {
    static final String SCHEMA = """
            CREATE TABLE play (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                token TEXT NOT NULL UNIQUE,
                state TEXT NOT NULL,
                saved TEXT NOT NULL,
                origin TEXT NOT NULL,
                game TEXT NOT NULL,
                host TEXT NOT NULL,
                low INTEGER NOT NULL,
                high INTEGER NOT NULL,
                allowed INTEGER NOT NULL,
                secret TEXT NOT NULL,
                moves TEXT NOT NULL,
                seed INTEGER,
                hinted INTEGER,
                card TEXT,
                day TEXT,
                match_secrets TEXT,
                match_played INTEGER,
                match_won INTEGER,
                list_name TEXT,
                classic INTEGER,
                tries INTEGER,
                good INTEGER,
                score INTEGER NOT NULL
            );
            CREATE INDEX waiting ON play (card) WHERE state = 'waiting';
            CREATE INDEX daily ON play (day) WHERE day IS NOT NULL;
            CREATE INDEX totals ON play (game, host, classic) WHERE state <> 'waiting';
            """;

    private static final String LOTTO = "lotto";

    private Rows() {}

    /** The columns that make two rounds the same game. */
    static Map<String, Object> of(Setup setup) {
        Rules rules = setup.rules();
        int low = rules.scale() instanceof Scale.Numbers numbers ? numbers.from() : 0;
        var row = new LinkedHashMap<String, Object>();
        row.put("game", Stored.name(rules.scale().kind()));
        row.put("host", Stored.name(rules.host()));
        row.put("low", low);
        row.put("high", low + rules.scale().size() - 1);
        row.put("allowed", rules.guesses());
        row.put("secret", String.valueOf(setup.secret()));
        row.put("seed", setup.seed());
        return row;
    }

    static Map<String, Object> of(Attempt attempt) {
        Round round = attempt.round();
        Map<String, Object> row = of(round.setup());
        row.put("token", attempt.token());
        row.put("state", round.isOver() ? "finished" : "waiting");
        row.put("origin", Stored.name(attempt.origin()));
        row.put("moves", Stored.numbers(round.turns().stream().map(Turn::guess).toList()));
        row.put("hinted", attempt.hinted());
        row.put("classic", Group.of(round.rules()).classic());
        row.put("tries", round.turns().size());
        row.put("good", Coach.grades(round).stream().filter(Grade::isGood).count());
        row.put("score", round.status() == Round.Status.WON);
        attempt.card().ifPresent(card -> row.put("card", Stored.name(card)));
        if (attempt.day() != null) {
            row.put("day", attempt.day().toString());
        }
        if (attempt.series() != null) {
            Match match = attempt.series().match();
            row.put("match_secrets", Stored.numbers(match.secrets()));
            row.put("match_played", match.played());
            row.put("match_won", match.won());
            row.put("list_name", attempt.series().listName());
        }
        return row;
    }

    static Map<String, Object> of(Draw draw, Origin origin) {
        Lottery lottery = draw.ticket().lottery();
        var row = new LinkedHashMap<String, Object>();
        row.put("token", Attempt.newToken());
        row.put("state", "finished");
        row.put("origin", Stored.name(origin));
        row.put("game", LOTTO);
        row.put("host", Stored.drawing(lottery));
        row.put("low", lottery.from());
        row.put("high", lottery.to());
        row.put("allowed", lottery.picks());
        row.put("secret", Stored.numbers(draw.balls()));
        row.put("moves", Stored.numbers(draw.ticket().numbers()));
        row.put("score", draw.score());
        return row;
    }

    static Entry read(ResultSet row) throws SQLException {
        String game = row.getString("game");
        String time = row.getString("saved");
        Origin origin = Stored.constant(Origin.class, row.getString("origin"));
        return game.equals(LOTTO)
                ? new Entry.OfDraw(time, draw(row), origin)
                : new Entry.OfRound(time, attempt(row, Stored.constant(Scale.Kind.class, game), origin));
    }

    static Lottery lottery(ResultSet row) throws SQLException {
        return new Lottery(
                row.getInt("allowed"), row.getInt("low"), row.getInt("high"), Stored.repeats(row.getString("host")));
    }

    private static Draw draw(ResultSet row) throws SQLException {
        return new Draw(
                new Ticket(lottery(row), Stored.numbers(row.getString("moves"))),
                Stored.numbers(row.getString("secret")));
    }

    private static Attempt attempt(ResultSet row, Scale.Kind kind, Origin origin) throws SQLException {
        Scale scale =
                kind == Scale.Kind.LETTER ? Scale.LETTERS : new Scale.Numbers(row.getInt("low"), row.getInt("high"));
        var rules = new Rules(scale, row.getInt("allowed"), Stored.constant(Host.class, row.getString("host")));
        var setup = new Setup(rules, Integer.parseInt(row.getString("secret")), row.getInt("seed"));
        String day = row.getString("day");
        return new Attempt(
                row.getString("token"),
                Round.replay(setup, Stored.numbers(row.getString("moves"))),
                origin,
                row.getBoolean("hinted"),
                day == null ? null : LocalDate.parse(day),
                series(row));
    }

    private static Attempt.@Nullable Series series(ResultSet row) throws SQLException {
        String secrets = row.getString("match_secrets");
        if (secrets == null) {
            return null;
        }
        var match = new Match(Stored.numbers(secrets), row.getInt("match_played"), row.getInt("match_won"));
        return new Attempt.Series(match, row.getString("list_name"));
    }
}
