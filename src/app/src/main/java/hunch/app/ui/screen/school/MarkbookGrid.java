package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.service.school.MarkbookRow;
import java.util.List;

/** A markbook's texts, for {@link MarkbookTable} to draw, with the cell in which its cursor starts. */
public record MarkbookGrid(Messages messages, List<Column> columns, List<Row> rows, int firstRow, int firstColumn) {
    /** An assignment, with how many are in above it and how many understand below it. */
    public record Column(String title, String handedIn, String understand, Runnable open) {}

    /** A pupil, under the name that is on show. */
    public record Row(String name, List<Cell> cells, MarkbookRow.Change change, String soFar, String missing) {}

    /** A verdict, and what pressing it does. */
    public record Cell(CellState state, String text, Runnable open) {}
}
