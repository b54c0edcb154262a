package hunch.app.ui.board.detective;

import javafx.geometry.Bounds;
import javafx.scene.Node;

/**
 * Where the parts of a {@link DetectiveBoard} go, in pixels from its top left corner.
 *
 * @param side the width left of the first column, for the drum and the tickets' numbers
 * @param header the height above the first ticket
 */
record GridMeasures(double em, int pool, double side, double column, double header, double row) {
    private static final double SIDE = 3.2;
    private static final double SCORE = 4.5;
    private static final double NEED = 5.4;
    private static final double MARKS = 1.6;
    private static final double WIDEST_COLUMN = 3.8;
    private static final double LARGEST_BALL = 2.7;
    private static final double TALLEST_ROW = 3.9;
    private static final double LOWEST_ROW = 1.25;
    private static final double SMALLEST_HEADER_BALL = 1.9;
    private static final double BALL_SHARE = 0.86;

    static GridMeasures fitting(double width, double height, double em, int pool, int rows) {
        double column = Math.min(WIDEST_COLUMN * em, (width - (SIDE + SCORE + NEED) * em) / pool);
        double row = Math.min(TALLEST_ROW * em, (height - MARKS * em) / (rows + 1));
        // The balls that are pressed keep their size when many tickets make the rows low.
        double header = Math.min(column, Math.min(Math.max(row, SMALLEST_HEADER_BALL * em), 3.2 * em)) + MARKS * em;
        row = Math.min(TALLEST_ROW * em, (height - header) / Math.max(1, rows));
        return new GridMeasures(em, pool, SIDE * em, column, header, row);
    }

    static double leastHeight(double em, int rows) {
        return (MARKS + SMALLEST_HEADER_BALL + rows * LOWEST_ROW) * em;
    }

    double width() {
        return side + pool * column + (SCORE + NEED) * em;
    }

    double centreOf(int ball) {
        return side + (ball - 0.5) * column;
    }

    /** The ball whose column holds this x, which may be outside 1 to the pool. */
    int ballAt(double x) {
        return (int) Math.floor((x - side) / column) + 1;
    }

    double topOf(int ticket) {
        return header + (ticket - 1) * row;
    }

    double scoreCentre() {
        return side + pool * column + SCORE * em / 2;
    }

    double needCentre() {
        return width() - NEED * em / 2;
    }

    double ticketBall() {
        return Math.min(LARGEST_BALL * em, BALL_SHARE * Math.min(column, row));
    }

    double headerBall() {
        return Math.min(LARGEST_BALL * em, BALL_SHARE * (header - MARKS * em));
    }

    double headerBallCentre() {
        return (header - MARKS * em) / 2 + 0.1 * em;
    }

    double marksCentre() {
        return header - MARKS * em / 2;
    }

    /** Centres a node on a point. A region gets the size, and text keeps its own. */
    static void centre(Node node, double x, double y, double size) {
        node.resize(size, size);
        Bounds bounds = node.getLayoutBounds();
        node.relocate(x - bounds.getWidth() / 2, y - bounds.getHeight() / 2);
    }
}
