package hunch.app.ui.board;

import hunch.app.ui.control.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;
import javafx.scene.shape.Shape;

/** Animates the tiles after a guess. They already show their new state, and all is over within 400 ms. */
final class TileMotion {
    static final double MILLIS = 380;

    // The share of the time by which the farthest tile sets off later than the nearest.
    private static final double WAVE = 0.35;
    private static final int MOST_THAT_HOP = 24;

    private final List<DoubleConsumer> moves = new ArrayList<>();
    private final List<Node> ghosts = new ArrayList<>();

    /**
     * Adds what a tile does on its way from one state to the next. Call it before the tile shows the new one.
     *
     * @param distance from the guess, from 0 to 1
     */
    void add(Tile tile, BoardState state, int position, double distance) {
        TileState now = state.tileState(position);
        if (state.clashes(position) && state.answers().justCaught()) {
            bump(tile, now == TileState.TOO_LOW ? 1 : -1);
        } else if (now == TileState.OUT && state.answers().isFound()) {
            hop(tile, distance, -2);
        } else if (now == TileState.OPEN && state.answers().left().count() <= MOST_THAT_HOP) {
            hop(tile, distance, -1);
        } else if (now != tile.state()
                || (now == TileState.LIE && state.ending().isPresent())) {
            switch (now) {
                case OPEN -> hop(tile, distance, -1);
                case DOUBTED -> hop(tile, distance, 1);
                case OUT -> fall(tile, distance);
                case TOO_LOW, TOO_HIGH -> pop(tile, 0.16);
                case RIGHT, MISSED -> pop(tile, 0.35);
                case LIE -> turnOver(tile);
            }
        }
    }

    void pop(Tile tile, double growth) {
        moves.add(time -> {
            // Drawn from one picture meanwhile: each new size of its text would be rasterised afresh.
            tile.setCache(time < 1);
            tile.setViewOrder(time < 1 ? -1 : 0);
            tile.setScaleX(1 + growth * arch(Motion.easeOut(time)));
            tile.setScaleY(tile.getScaleX());
        });
    }

    /** Plays it all, with what falls among the board's children for that long. */
    void play(Node board, List<Node> children) {
        children.addAll(ghosts);
        Motion.of(board)
                .play(0, MILLIS, time -> moves.forEach(move -> move.accept(time)), () -> children.removeAll(ghosts));
    }

    private void bump(Tile tile, int way) {
        moves.add(time ->
                tile.setTranslateX(way * tile.getHeight() / 6 * (1 - time) * Math.abs(Math.sin(3 * Math.PI * time))));
    }

    private void hop(Tile tile, double distance, int way) {
        moves.add(inWave(distance, time -> tile.setTranslateY(Math.rint(way * tile.getHeight() / 10 * arch(time)))));
    }

    private void turnOver(Tile tile) {
        moves.add(time -> {
            tile.setCache(time < 1);
            tile.setScaleX(Math.abs(Math.cos(Math.PI * (0.5 + 1.5 * Motion.easeOut(time)))));
        });
    }

    // Two plain shapes that fade apart: fading a group would draw it off screen first, in every frame.
    private void fall(Tile tile, double distance) {
        double drop = 0.9 * Math.min(tile.getWidth(), 2 * tile.getHeight());
        List<Shape> ghost = tile.ghost();
        ghosts.addAll(ghost);
        moves.add(inWave(
                distance,
                time -> ghost.forEach(part -> {
                    part.setTranslateY(Math.rint(drop * time * time));
                    part.setOpacity(1 - time * time);
                })));
    }

    private static DoubleConsumer inWave(double distance, DoubleConsumer move) {
        return time -> move.accept(time == 1 ? 1 : Math.max(0, Math.min(1, (time - WAVE * distance) / (1 - WAVE))));
    }

    private static double arch(double time) {
        return 4 * time * (1 - time);
    }
}
