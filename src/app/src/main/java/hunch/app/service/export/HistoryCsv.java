package hunch.app.service.export;

import hunch.app.model.GuessGame;
import hunch.app.model.HistoryItem;
import hunch.app.model.SavedDraws;
import hunch.app.model.StoredNames;
import hunch.app.store.History;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.csv.CSVPrinter;

/** Writes the history as CSV. The columns are promised for good. */
public final class HistoryCsv {
    private HistoryCsv() {}

    public static void write(History history, Appendable out) throws IOException {
        history.requireReadable();
        CSVPrinter csv = Csv.printer(
                out,
                "finished",
                "game",
                "host",
                "from",
                "to",
                "allowed",
                "answer",
                "played",
                "result",
                "hinted",
                "code",
                "skill",
                "origin");
        try {
            history.forEach(entry -> print(csv, entry));
        } catch (UncheckedIOException unwritable) {
            throw unwritable.getCause();
        }
        csv.flush();
    }

    private static void print(CSVPrinter csv, HistoryItem entry) {
        try {
            csv.printRecord(
                    entry instanceof HistoryItem.OfRound round ? cells(round) : cells((HistoryItem.OfDraw) entry));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    private static List<Object> cells(HistoryItem.OfRound entry) {
        Round round = entry.attempt().round();
        Scale scale = round.rules().scale();
        OptionalInt skill = Coach.skill(round);
        return List.of(
                entry.time(),
                GuessGame.of(round.rules()).id(),
                StoredNames.name(round.rules().host()),
                scale.label(scale.secrets().get(0)),
                scale.label(scale.secrets().get(scale.secrets().count() - 1)),
                round.rules().guesses(),
                scale.label(round.answer()),
                Csv.list(round.turns().stream().map(turn -> scale.label(turn.guess()))),
                round.isOver() ? StoredNames.name(round.status()) : "abandoned",
                entry.attempt().hinted(),
                ChallengeCode.canCarry(round.rules()) ? new Challenge.Single(round.setup()).code() : "",
                skill.isPresent() ? String.valueOf(skill.getAsInt()) : "",
                StoredNames.name(entry.attempt().origin()));
    }

    private static List<Object> cells(HistoryItem.OfDraw entry) {
        Draw draw = entry.draw();
        Lottery lottery = draw.ticket().lottery();
        return List.of(
                entry.time(),
                "lotto",
                SavedDraws.host(lottery),
                lottery.from(),
                lottery.to(),
                lottery.picks(),
                SavedDraws.answerCell(draw),
                SavedDraws.playedCell(draw),
                SavedDraws.resultCell(draw),
                false,
                "",
                "",
                StoredNames.name(entry.origin()));
    }
}
