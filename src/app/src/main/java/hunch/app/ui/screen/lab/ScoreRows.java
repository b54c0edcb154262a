package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A table with a row for each score, and bars beside the figures. {@link ScoreTable} draws it.
 *
 * @param ticks the bars' scale; none if there are no bars
 */
public record ScoreRows(String corner, List<Heading> headings, List<Plot.Tick> ticks, List<Row> rows) {
    private static final int NARROWEST_LABELS = 9;

    /** The sign that ties a column to what is drawn for it. */
    public enum Sign {
        NONE,
        FIRST,
        SECOND,
        MARK
    }

    /** The top of a column, and its width in hundredths of the table. */
    public record Heading(String text, Sign sign, int width) {}

    /** Bars run from 0 to 1, as does the mark of what is expected. */
    public record Row(String label, List<String> cells, List<Double> bars, OptionalDouble mark) {}

    /** What happened beside what the odds predict. */
    public static ScoreRows of(Messages messages, Lottery lottery, Tally tally) {
        return new ScoreTables(messages, lottery, CountScale.Kind.PLAIN, false).counts(tally, tally.draws(), false);
    }

    /** A character takes about a hundredth of the table. */
    static int widthOf(String text) {
        return text.length() + 3;
    }

    int labelWidth() {
        return rows.stream().mapToInt(row -> widthOf(row.label())).reduce(NARROWEST_LABELS, Math::max);
    }
}
