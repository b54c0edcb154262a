package hunch.app.desktop.stats;

import hunch.app.desktop.lab.ScoreRow;
import hunch.app.model.Attempt;
import java.util.List;

/** The statistics of one game, ready to show. */
public sealed interface Sheet {
    /** A finished or abandoned round in the list of recent ones. */
    record Recent(String outcome, String detail, Attempt attempt) {}

    /** A bar or a point of a chart: what is written below and above it, and its height from 0 to 1. */
    record Plot(String below, String above, double height) {}

    /** Number or Letter, against one opponent. */
    record OfRounds(String played, String won, String goodShare, List<Plot> wins, List<Plot> trend, List<Recent> recent)
            implements Sheet {}

    /** One lottery. */
    record OfDraws(String summary, List<ScoreRow> rows) implements Sheet {}

    /** There is no history. */
    record Empty() implements Sheet {}
}
