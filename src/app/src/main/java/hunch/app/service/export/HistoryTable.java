package hunch.app.service.export;

import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.GuessGame;
import hunch.app.model.HistoryItem;
import hunch.app.model.SavedDraws;
import hunch.app.model.StoredNames;
import hunch.app.store.History;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.coach.Review;
import hunch.core.detective.Balls;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;

/** Every finished or abandoned game, oldest first. The columns are promised for good. */
public record HistoryTable(History history) implements ExportTable {
    private static final List<String> COLUMNS = List.of(
            "finished game host from to allowed answer played result hinted code skill origin medal".split(" "));

    @Override
    public void forEachRow(IOConsumer<List<?>> rows) throws IOException {
        history.requireReadable();
        rows.accept(COLUMNS);
        try {
            history.forEach(item -> rows.asConsumer().accept(cells(item)));
        } catch (UncheckedIOException unwritable) {
            throw unwritable.getCause();
        }
    }

    private static List<Object> cells(HistoryItem item) {
        if (item instanceof HistoryItem.OfDetective game) {
            return cells(game);
        }
        return item instanceof HistoryItem.OfRound round ? cells(round) : cells((HistoryItem.OfDraw) item);
    }

    private static List<Object> cells(HistoryItem.OfDetective item) {
        DetectiveAttempt game = item.attempt();
        DetectiveStart start = game.start();
        String notWon = game.progress().gaveUp() ? "abandoned" : "lost";
        return List.of(
                item.time(),
                "detective",
                start.isCase() ? "case" : "fair",
                1,
                start.setup().size().pool(),
                start.setup().rules() instanceof TicketRules rules ? rules.allowed() : "",
                "[" + game.draw() + "]",
                game.progress().played().stream().map(Balls::toString).collect(Collectors.joining(" | ", "[", "]")),
                game.isWon() ? "won" : notWon,
                game.progress().hints() > 0,
                start.code(),
                game.skill().isPresent() ? game.skill().getAsInt() : "",
                StoredNames.name(start.origin()),
                game.medal() == Medal.NONE ? "" : StoredNames.name(game.medal()));
    }

    private static Object cell(Scale scale, int position) {
        String label = scale.label(position);
        return scale.kind() == Scale.Kind.NUMBER ? Long.valueOf(label) : label;
    }

    private static List<Object> cells(HistoryItem.OfRound item) {
        Round round = item.attempt().round();
        Scale scale = round.rules().scale();
        Review review = Coach.review(round);
        OptionalInt skill = review.skill();
        Medal medal = review.medal(item.attempt().hinted());
        return List.of(
                item.time(),
                GuessGame.of(round.rules()).id(),
                StoredNames.name(round.rules().host()),
                cell(scale, scale.secrets().get(0)),
                cell(scale, scale.secrets().get(scale.secrets().count() - 1)),
                round.rules().guesses(),
                cell(scale, round.answer()),
                ExportTable.list(round.turns().stream().map(turn -> scale.label(turn.guess()))),
                round.isOver() ? StoredNames.name(round.status()) : "abandoned",
                item.attempt().hinted(),
                ChallengeCode.canCarry(round.rules()) ? new Challenge.Single(round.setup()).code() : "",
                skill.isPresent() ? skill.getAsInt() : "",
                StoredNames.name(item.attempt().origin()),
                medal == Medal.NONE ? "" : StoredNames.name(medal));
    }

    private static List<Object> cells(HistoryItem.OfDraw item) {
        Draw draw = item.draw();
        Lottery lottery = draw.ticket().lottery();
        return List.of(
                item.time(),
                "lotto",
                SavedDraws.host(lottery),
                lottery.from(),
                lottery.to(),
                lottery.picks(),
                SavedDraws.answerCell(draw),
                SavedDraws.playedCell(draw),
                draw.extraBalls().isEmpty() ? draw.result().matches() : SavedDraws.resultCell(draw),
                false,
                "",
                "",
                StoredNames.name(item.origin()),
                "");
    }
}
