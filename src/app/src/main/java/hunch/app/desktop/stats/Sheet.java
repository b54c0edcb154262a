package hunch.app.desktop.stats;

import hunch.app.desktop.lab.ScoreRow;
import hunch.app.play.RoundStats;
import hunch.app.store.Attempt;
import java.util.List;

/** The statistics of one game, ready to show. */
public sealed interface Sheet {
    String name();

    /** A finished or abandoned round in the list of recent ones. */
    record Recent(String outcome, String detail, Attempt attempt) {}

    /** Number or Letter, against one opponent. */
    record OfRounds(
            String name,
            String played,
            String won,
            String goodShare,
            List<Integer> winsByGuesses,
            List<RoundStats.TrendPoint> trend,
            List<Recent> recent)
            implements Sheet {}

    /** One lottery. */
    record OfDraws(String name, String summary, List<ScoreRow> rows) implements Sheet {}
}
