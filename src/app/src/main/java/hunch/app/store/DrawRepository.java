package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.SavedDraws;
import hunch.app.model.StoredNames;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One player's Lotto draws. */
public final class DrawRepository {
    // Format 2 kept a lottery's kind, and the size of its second drum, in the column of a round's host.
    private static final String FROM_FORMAT_2 = """
            INSERT INTO draw
            SELECT id, token, player, saved, origin, iif(drum, 'second_drum', host), low, high, allowed,
                iif(drum, CAST(substr(host, 7) AS INTEGER), 0),
                iif(drum, CAST(substr(host, instr(host, '-of-') + 4) AS INTEGER), 0),
                moves, secret, score
            FROM (SELECT *, host GLOB 'extra-*-of-*' AS drum FROM play WHERE game = 'lotto')""";

    static final Table TABLE =
            Table.games("draw", """
                    origin TEXT NOT NULL, kind TEXT NOT NULL, low INTEGER NOT NULL, high INTEGER NOT NULL,
                    picks INTEGER NOT NULL, extra_picks INTEGER NOT NULL, extra_high INTEGER NOT NULL,
                    ticket TEXT NOT NULL, balls TEXT NOT NULL, score INTEGER NOT NULL""").checkedBy(DrawRepository::read).migratedBy(sql -> sql.execute(FROM_FORMAT_2));

    private static final String SECOND_DRUM = "second_drum";

    private final History history;

    DrawRepository(History history) {
        this.history = history;
    }

    public void save(Draw draw, Origin origin) {
        Map<String, Object> row = columns(draw.ticket().lottery());
        row.put("origin", StoredNames.name(origin));
        row.put("ticket", SavedDraws.moves(draw));
        row.put("balls", SavedDraws.secret(draw));
        row.put("score", SavedDraws.score(draw));
        String token = Attempt.newToken();
        String time = history.now();
        history.write(sql -> TABLE.putGame(sql, history.player(), token, time, row));
    }

    /** The ticket that the player last played in this lottery. */
    public Optional<Ticket> lastTicket(Lottery lottery) {
        Map<String, Object> columns = columns(lottery);
        columns.put("player", history.player());
        String query = "SELECT * FROM draw WHERE " + String.join(" = ? AND ", columns.keySet())
                + " = ? ORDER BY id DESC LIMIT 1";
        return history.first(query, List.copyOf(columns.values()), DrawRepository::read)
                .map(item -> item.draw().ticket());
    }

    static HistoryItem.OfDraw read(ResultSet row) throws SQLException {
        return new HistoryItem.OfDraw(
                History.time(row),
                SavedDraws.draw(lottery(row), row.getString("ticket"), row.getString("balls")),
                StoredNames.constant(Origin.class, row.getString("origin")));
    }

    /** The columns that say which lottery a draw is of. */
    static Map<String, Object> columns(Lottery lottery) {
        var row = new LinkedHashMap<String, Object>();
        row.put("kind", lottery.hasSecondDrum() ? SECOND_DRUM : SavedDraws.host(lottery));
        row.put("low", lottery.from());
        row.put("high", lottery.to());
        row.put("picks", lottery.picks());
        row.put("extra_picks", lottery.extraPicks());
        row.put("extra_high", lottery.extraTo());
        return row;
    }

    static Lottery lottery(ResultSet row) throws SQLException {
        String kind = row.getString("kind");
        boolean secondDrum = kind.equals(SECOND_DRUM);
        Lottery lottery = SavedDraws.lottery(
                secondDrum ? "unique" : kind, row.getInt("low"), row.getInt("high"), row.getInt("picks"));
        return secondDrum ? lottery.withSecondDrum(row.getInt("extra_picks"), row.getInt("extra_high")) : lottery;
    }
}
