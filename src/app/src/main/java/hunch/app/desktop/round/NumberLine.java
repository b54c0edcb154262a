package hunch.app.desktop.round;

import hunch.app.desktop.controls.FitGrid;
import hunch.app.desktop.controls.Motion;
import hunch.app.desktop.controls.Tile;
import hunch.app.desktop.controls.Ui;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;

/** The board for more values than tiles can show: a line that zooms in on what is left. */
final class NumberLine extends Pane {
    private static final double ZOOM_MILLIS = 650;
    private static final int FEWEST_MARKS = 12;

    private final RoundViewModel model;
    private final BoardViewModel board;
    private final Tile low = new Tile();
    private final Tile centre = new Tile();
    private final Tile high = new Tile();
    private final FitGrid bounds = new FitGrid();
    private final Region track = Ui.styled(new Region(), "track");
    private final Region band = Ui.styled(new Region(), "band");
    private final Path ruler = Ui.styled(new Path(), "ruler");
    private final Region cursor = Ui.styled(new Region(), "cursor");
    private final Map<Button, Integer> ticks = new HashMap<>();
    // The stretch on show. Each position p covers p to p + 1.
    private double start;
    private double end;

    NumberLine(RoundViewModel model) {
        this.model = model;
        this.board = model.board();
        Ui.styled(this, "number-line");
        Ui.styled(centre, "unknown");
        setMinSize(0, 0);
        bounds.getChildren().addAll(low, centre, high);
        ruler.setManaged(false);
        List.of(bounds, band, ruler, cursor).forEach(part -> part.setMouseTransparent(true));
        getChildren().addAll(bounds, track, band, ruler, cursor);
        track.setAccessibleText(model.getThinking());
        track.setOnMouseMoved(mouse -> model.getCoach().pointAt(positionAt(mouse.getX())));
        track.setOnMouseExited(mouse -> model.getCoach().pointAway());
        track.setOnMouseClicked(mouse -> model.pick(positionAt(mouse.getX())));

        start = board.window().first();
        end = board.window().last() + 1;
        showTicks();
        model.getCoach().pointed().subscribe(pointed -> showBounds());
        model.getCoach().hinted().subscribe(hinted -> hinted.ifPresent(model.getCoach()::pointAt));
        model.round().subscribe((was, now) -> zoom());
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double unit = getHeight() / 10;
        // Room for half the widest label at each end.
        double margin = ticks.keySet().stream()
                .mapToDouble(tick -> tick.prefWidth(-1) / 2)
                .max()
                .orElse(0);
        bounds.resizeRelocate(0, unit / 2, getWidth(), 4 * unit);
        track.resizeRelocate(margin, 5.4 * unit, getWidth() - 2 * margin, 1.8 * unit);
        double from = across(board.window().first());
        band.resizeRelocate(from, track.getLayoutY(), across(board.window().last() + 1) - from, track.getHeight());
        drawRuler();
        double at = across(model.getCoach().pointed().getValue().orElse(0) + 0.5);
        cursor.resizeRelocate(at - unit / 12, 5 * unit, unit / 6, 2.6 * unit);
        ticks.forEach((tick, position) -> {
            tick.autosize();
            tick.relocate(snapPositionX(across(position + 0.5) - tick.getWidth() / 2), snapPositionY(7.8 * unit));
        });
    }

    private void zoom() {
        double fromStart = start;
        double fromEnd = end;
        Span window = board.window();
        showBounds();
        ticks.keySet().forEach(tick -> tick.setVisible(false));
        Motion.of(this)
                .play(
                        0,
                        ZOOM_MILLIS,
                        time -> {
                            double eased = time * time * (3 - 2 * time);
                            start = fromStart + (window.first() - fromStart) * eased;
                            end = fromEnd + (window.last() + 1 - fromEnd) * eased;
                            requestLayout();
                        },
                        this::showTicks);
    }

    private void showTicks() {
        getChildren().removeAll(ticks.keySet());
        ticks.clear();
        for (int position : board.ticks()) {
            var tick = Ui.styled(new Button(board.value(position)), "small");
            tick.setFocusTraversable(false);
            tick.setOnMouseEntered(mouse -> model.getCoach().pointAt(position));
            tick.setOnMouseExited(mouse -> model.getCoach().pointAway());
            tick.setOnAction(event -> model.pick(position));
            ticks.put(tick, position);
            getChildren().add(tick);
        }
    }

    private void showBounds() {
        TileBoard.show(low, board.bound(true));
        TileBoard.show(centre, board.centre());
        TileBoard.show(high, board.bound(false));
        cursor.setVisible(!model.round().getValue().isOver()
                && model.getCoach().pointed().getValue().stream().anyMatch(board.window()::contains));
        requestLayout();
    }

    // Marks at round steps, which spread out as the line zooms in.
    private void drawRuler() {
        int step = (int) Math.pow(10, Math.max(0, Math.floor(Math.log10((end - start) / FEWEST_MARKS))));
        double bottom = track.getLayoutY() + track.getHeight();
        var marks = new ArrayList<PathElement>();
        for (int mark = step * (int) (start / step + 1); mark < end; mark += step) {
            marks.add(new MoveTo(Math.floor(across(mark)) + 0.5, bottom - 1));
            marks.add(new VLineTo(bottom - track.getHeight() * (mark % (5 * step) == 0 ? 0.4 : 0.2)));
        }
        ruler.getElements().setAll(marks);
    }

    private double across(double position) {
        return track.getLayoutX() + track.getWidth() * Math.max(0, Math.min(1, (position - start) / (end - start)));
    }

    // In mid-zoom part of the track is already ruled out, and a click there must not waste a guess.
    private int positionAt(double x) {
        Span window = board.window();
        return Math.max(window.first(), Math.min(window.last(), (int) (start + x / track.getWidth() * (end - start))));
    }
}
