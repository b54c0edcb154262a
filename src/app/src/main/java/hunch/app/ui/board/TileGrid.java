package hunch.app.ui.board;

import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;

/** A tile for each value, in rows of ten, or of twenty where ten would make the rows too thin to hit. */
final class TileGrid extends BoardSurface {
    private static final int TEN = 10;
    private static final int LONGEST_IN_TWENTIES = 3;
    private static final double THINNEST_ROW_EMS = 1.75;
    private static final double WIDEST_TILE_EMS = 7;

    private final Span shown;
    private final boolean shortValues;
    private final List<Tile> tiles = new ArrayList<>();
    private Bounds filled = new BoundingBox(0, 0, 0, 0);

    TileGrid(BoardState first, Span shown, BoardInput input) {
        this.shown = shown;
        shortValues = Math.max(
                        first.value(shown.first()).length(),
                        first.value(shown.last()).length())
                <= LONGEST_IN_TWENTIES;
        for (int position = shown.first(); position <= shown.last(); position++) {
            int own = position;
            var tile = new Tile(() -> input.pick(own));
            tile.setOnMouseEntered(entered -> input.point(OptionalInt.of(own)));
            tiles.add(tile);
        }
        getChildren().addAll(tiles);
        // Not on leaving each tile, or the preview would flicker across every gap.
        setOnMouseExited(exited -> input.point(OptionalInt.empty()));
        setOnMouseMoved(moved -> {
            if (!filled.contains(moved.getX(), moved.getY())) {
                input.point(OptionalInt.empty());
            }
        });
    }

    @Override
    void show(BoardState state, boolean afterGuess) {
        if (afterGuess && getWidth() > 0) {
            var motion = new TileMotion();
            int guess = state.answers().last().orElseThrow().guess() - shown.first();
            for (int index = 0; index < tiles.size(); index++) {
                double distance = Math.min(1, 1.5 * Math.abs(index - guess) / tiles.size());
                motion.add(tiles.get(index), state, shown.first() + index, distance);
            }
            motion.play(this, getChildren());
        }
        for (int index = 0; index < tiles.size(); index++) {
            tiles.get(index).show(state, shown.first() + index);
        }
    }

    @Override
    protected void layoutChildren() {
        int columns = Math.min(tiles.size(), TEN);
        if (shortValues
                && rows(TEN) > 2
                && getHeight() / rows(TEN) < THINNEST_ROW_EMS * em()
                && getWidth() > 2 * getHeight()) {
            columns = 2 * TEN;
        }
        int rows = rows(columns);
        double across = Math.floor(Math.min(getWidth() / columns, WIDEST_TILE_EMS * em()));
        double down = Math.floor(Math.min(getHeight() / rows, 1.3 * across));
        double gap = Math.max(2, Math.round(0.1 * Math.min(across, down)));
        double left = Math.floor((getWidth() - columns * across + gap) / 2);
        double top = Math.floor((getHeight() - rows * down + gap) / 2);
        filled = new BoundingBox(left, top, columns * across - gap, rows * down - gap);
        for (int index = 0; index < tiles.size(); index++) {
            tiles.get(index)
                    .resizeRelocate(
                            left + index % columns * across,
                            top + Math.floorDiv(index, columns) * down,
                            across - gap,
                            down - gap);
        }
    }

    private int rows(int columns) {
        return (tiles.size() + columns - 1) / columns;
    }
}
