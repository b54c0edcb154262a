package hunch.app.ui.chart;

import java.util.List;
import java.util.OptionalDouble;

/**
 * Rows of bars, with columns of figures to their right, as data. {@link BarTableView} draws it.
 *
 * @param corner the heading of the rows' names
 */
public record BarTable(String corner, Axis axis, List<Column> columns, List<Row> rows) {
    /** The sign that ties a column to what is drawn for it. */
    public enum Key {
        NONE,
        FIRST,
        SECOND,
        MARKER
    }

    /** The top of a column. */
    public record Column(String heading, Key key) {}

    /**
     * One row. All have as many bars, one or two.
     *
     * @param figure what stands at the end of the bar
     */
    public record Row(String name, List<Long> bars, String figure, OptionalDouble marker, List<String> cells) {}
}
