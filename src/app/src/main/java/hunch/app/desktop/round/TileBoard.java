package hunch.app.desktop.round;

import hunch.app.desktop.controls.FitGrid;
import hunch.app.desktop.controls.Motion;
import hunch.app.desktop.controls.Tile;
import hunch.app.desktop.controls.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** A tile for each value. A guessed tile turns over, and those that it rules out fade in a wave. */
final class TileBoard extends FitGrid {
    private static final double TURN_MILLIS = 320;
    private static final double FADE_MILLIS = 300;
    private static final double WAVE_MILLIS_A_TILE = 35;
    private static final int MOST_WITH_FULL_CAPTIONS = 48;

    private final BoardViewModel board;

    private final List<Tile> tiles = new ArrayList<>();

    TileBoard(RoundViewModel model) {
        this.board = model.board();

        Ui.setState(this, "crowded", board.size() > MOST_WITH_FULL_CAPTIONS);
        Ui.styled(this, "tile-board");
        for (int position = 0; position < board.size(); position++) {
            tiles.add(tile(model, position));
        }
        getChildren().setAll(tiles);
        model.round()
                .subscribe((was, now) -> animate(now.lastTurn().orElseThrow().guess()));
        model.getCoach().pointed().subscribe(pointed -> showSides());
        model.getCoach().hinted().subscribe(hinted -> showSides());
    }

    static void show(Tile tile, BoardViewModel.Face face) {
        if (!face.equals(tile.getUserData())) {
            tile.setUserData(face);
            tile.setText(face.value());
            tile.setCaption(face.caption());
            tile.setAccessibleText(face.spoken());
            Ui.setState(tile, face.mark());
        }
    }

    private Tile tile(RoundViewModel model, int position) {
        var tile = new Tile();
        show(tile, board.face(position));
        tile.setOnAction(event -> model.pick(position));
        tile.setOnMouseEntered(entered -> model.getCoach().pointAt(position));
        tile.setOnMouseExited(exited -> model.getCoach().pointAway());
        return tile;
    }

    private void animate(int guess) {
        for (int position = 0; position < tiles.size(); position++) {
            Tile tile = tiles.get(position);
            BoardViewModel.Face face = board.face(position);
            if (face.equals(tile.getUserData())) {
                continue;
            }
            double delay = Math.min(450, distance(position, guess) * WAVE_MILLIS_A_TILE);
            if (face.mark() == Mark.OUT || face.mark() == Mark.DOUBTED) {
                change(tile, face, delay, FADE_MILLIS, swing -> tile.setOpacity(0.2 + 0.8 * swing));
            } else {
                change(tile, face, delay, TURN_MILLIS, tile::setScaleY);
            }
        }
    }

    // The swing goes from 1 to 0 and back, and the face changes at 0, where it cannot be seen.
    private void change(Tile tile, BoardViewModel.Face face, double delay, double millis, DoubleConsumer swing) {
        Motion.of(this).play(delay, millis, time -> {
            swing.accept(Math.abs(Math.cos(time * Math.PI)));
            if (time >= 0.5) {
                show(tile, face);
            }
        });
    }

    private void showSides() {
        for (int position = 0; position < tiles.size(); position++) {
            Ui.setState(tiles.get(position), board.side(position));
        }
    }
}
