package hunch.app.ui.board;

import hunch.core.guess.Host;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.geometry.Rectangle2D;

/**
 * Where the tiles of a board stand: in one row if they fit, if need be by closing up, and otherwise in several.
 *
 * @param cells each tile's share of the board, with its gap
 */
record TileLayout(List<Rectangle2D> cells, boolean oneRow) {
    private static final double NARROWEST_EMS = 1.65;
    private static final double NARROWEST_LARGE_EMS = 2.5;
    private static final double EMS_PER_CHARACTER = 0.6;
    private static final double WIDEST_EMS = 5.5;
    private static final double TALLEST_EMS = 9;
    private static final double THINNEST_ROW_EMS = 1.75;
    private static final int TEN = 10;
    private static final int MOST_IN_TWO_ROWS = 33;
    private static final int LONGEST_SHORT_VALUE = 3;

    /** The room for a board, in pixels, and the size of its font. Large text wants wider tiles. */
    record Room(double width, double height, double em, boolean largeText) {}

    static TileLayout of(BoardState state, Span shown, Room room) {
        KnownAnswers answers = state.answers();
        int characters = Math.max(
                state.value(shown.first()).length(), state.value(shown.last()).length());
        double fitting = room.width
                / (room.em
                        * Math.max(
                                room.largeText ? NARROWEST_LARGE_EMS : NARROWEST_EMS, EMS_PER_CHARACTER * characters));
        boolean ended = state.ending().isPresent();
        // Tiles that all fit stay where they are, unless their widths have something to say.
        if (shown.size() <= fitting && answers.rules().host() != Host.LIAR) {
            return row(DoubleStream.generate(() -> 1).limit(shown.size()).toArray(), ended, room);
        }
        return TileWidths.shortestRow(answers, shown) <= fitting
                ? row(TileWidths.of(answers, shown), ended, room)
                : rows(state, shown, columns(shown.size(), characters <= LONGEST_SHORT_VALUE, room), room);
    }

    private static TileLayout row(double[] widths, boolean ended, Room room) {
        double total = DoubleStream.of(widths).sum();
        double unit = Math.min(room.width / total, WIDEST_EMS * room.em);
        double brackets = SplitBrackets.HEIGHT_EMS * room.em;
        double height = Math.max(0, Math.min(room.height - brackets, TALLEST_EMS * room.em));
        double centred = (room.height - height) / 2;
        double top = ended ? centred : Math.max(0, Math.min(centred, room.height - height - brackets));
        var cells = new ArrayList<Rectangle2D>();
        double left = (room.width - total * unit) / 2;
        for (double width : widths) {
            cells.add(new Rectangle2D(left, top, width * unit, height));
            left += width * unit;
        }
        return new TileLayout(cells, true);
    }

    private static TileLayout rows(BoardState state, Span shown, int columns, Room room) {
        int rows = rowCount(shown.size(), columns);
        double across = Math.floor(Math.min(room.width / columns, 1.3 * WIDEST_EMS * room.em));
        double down = Math.floor(Math.min(room.height / rows, 1.5 * across));
        double left = (room.width - columns * across) / 2;
        double top = (room.height - rows * down) / 2;
        var cells = new ArrayList<Rectangle2D>();
        for (int index = 0; index < shown.size(); index++) {
            double margin = state.tileState(shown.first() + index) == TileState.DOUBTED ? across / 4 : 0;
            cells.add(new Rectangle2D(
                    left + index % columns * across + margin,
                    top + Math.floorDiv(index, columns) * down,
                    across - 2 * margin,
                    down));
        }
        return new TileLayout(cells, false);
    }

    // Two rows break at the middle. More go in tens, or in twenties where tens would be too thin to hit.
    private static int columns(int tiles, boolean shortValues, Room room) {
        if (shortValues && tiles <= MOST_IN_TWO_ROWS) {
            return rowCount(tiles, 2);
        }
        boolean thin = room.height / rowCount(tiles, TEN) < THINNEST_ROW_EMS * room.em;
        return shortValues && thin && room.width > 2 * room.height ? 2 * TEN : Math.min(tiles, TEN);
    }

    private static int rowCount(int tiles, int columns) {
        return (tiles + columns - 1) / columns;
    }
}
