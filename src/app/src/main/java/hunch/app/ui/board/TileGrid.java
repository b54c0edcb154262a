package hunch.app.ui.board;

import hunch.app.ui.control.Motion;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;

/** A tile for each value. When a guess changes where they stand, they slide there. */
final class TileGrid extends BoardSurface {
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");
    // The secret stands taller than its row.
    private static final double ENDING_RISE_EMS = 1.1;

    private final Span shown;
    private final List<Tile> tiles = new ArrayList<>();
    private final SplitBrackets brackets = new SplitBrackets();
    private BoardState state;
    private TileLayout layout = new TileLayout(List.of(), false);
    private List<Rectangle2D> slidingFrom = List.of();
    private double slid = 1;

    TileGrid(BoardState first, Span shown, BoardInput input) {
        this.shown = shown;
        state = first;
        for (int position = shown.first(); position <= shown.last(); position++) {
            int own = position;
            var tile = new Tile(() -> input.pick(own));
            tile.setOnMouseEntered(entered -> input.point(OptionalInt.of(own)));
            tiles.add(tile);
        }
        getChildren().addAll(tiles);
        getChildren().add(brackets);
        // Not on leaving each tile, or the preview would flicker across every gap.
        setOnMouseExited(exited -> input.point(OptionalInt.empty()));
        setOnMouseMoved(moved -> {
            if (layout.cells().stream().noneMatch(cell -> cell.contains(moved.getX(), moved.getY()))) {
                input.point(OptionalInt.empty());
            }
        });
    }

    @Override
    void show(BoardState now, boolean afterGuess) {
        state = now;
        if (afterGuess && getWidth() > 0) {
            animate();
        }
        for (int index = 0; index < tiles.size(); index++) {
            tiles.get(index).show(now, shown.first() + index);
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        layout = TileLayout.of(
                state,
                shown,
                new TileLayout.Room(Math.max(0, getWidth()), Math.max(0, getHeight()), em(), isCompact()));
        for (int index = 0; index < tiles.size(); index++) {
            Rectangle2D to = layout.cells().get(index);
            if (layout.oneRow() && state.ending().orElse(-1) == shown.first() + index) {
                double rise = Math.min(to.getMinY(), ENDING_RISE_EMS * em());
                to = new Rectangle2D(
                        to.getMinX(),
                        to.getMinY() - rise,
                        to.getWidth(),
                        to.getHeight() + rise + ENDING_RISE_EMS * em());
            }
            place(tiles.get(index), slid < 1 ? slidingFrom.get(index) : to, to);
        }
        brackets.setVisible(layout.oneRow());
        brackets.show(state, shown.first(), tiles, getWidth());
    }

    private void animate() {
        var motion = new TileMotion();
        int guess = state.answers().last().orElseThrow().guess() - shown.first();
        for (int index = 0; index < tiles.size(); index++) {
            double distance = Math.min(1, 1.5 * Math.abs(index - guess) / tiles.size());
            motion.add(tiles.get(index), state, shown.first() + index, distance);
        }
        motion.play(this, getChildren());
        slidingFrom = layout.cells();
        slid = 0;
        Motion.of(this).play(0, TileMotion.MILLIS, time -> {
            slid = Motion.easeOut(time);
            requestLayout();
        });
    }

    private void place(Tile tile, Rectangle2D from, Rectangle2D to) {
        double left = between(from.getMinX(), to.getMinX());
        double top = between(from.getMinY(), to.getMinY());
        double width = between(from.getMaxX(), to.getMaxX()) - left;
        double height = between(from.getMaxY(), to.getMaxY()) - top;
        double across = gapFor(width);
        double down = gapFor(height);
        tile.resizeRelocate(
                left + Math.floor(across / 2),
                top + Math.floor(down / 2),
                Math.max(0, width - across),
                Math.max(0, height - down));
    }

    private double gapFor(double side) {
        return Math.max(1, Math.floor(Math.min(0.28 * em(), 0.14 * side)));
    }

    private boolean isCompact() {
        return getScene() != null && getScene().getRoot().getPseudoClassStates().contains(COMPACT);
    }

    private double between(double from, double to) {
        return Math.rint(from + slid * (to - from));
    }
}
