package hunch.app.ui.board;

import hunch.app.ui.control.Nodes;
import hunch.core.guess.Scale;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.layout.Region;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.VLineTo;
import javafx.scene.text.Text;

/** The number line itself: a band for what is left, marks at round numbers, and a marker to drag. */
final class Ruler extends Region {
    private static final int MOST_MARKS = 60;
    private static final int MOST_LABELS = 10;

    private final Region track = Nodes.styled(new Region(), "line-track");
    private final Region below = Nodes.styled(new Region(), "line-below");
    private final Region above = Nodes.styled(new Region(), "line-above");
    private final Region band = Nodes.styled(new Region(), "line-band");
    private final Region needle = Nodes.styled(new Region(), "line-needle");
    private final Path marks = Nodes.styled(new Path(), "line-marks");
    private final Map<Integer, Text> labels = new HashMap<>();
    private final BoardState board;
    private Span window;
    private OptionalInt marker = OptionalInt.empty();
    // The stretch on show, which is wider than the window in mid-zoom. Position p covers p to p + 1.
    private double start;
    private double end;

    Ruler(BoardState state, IntConsumer aim) {
        board = state;
        window = Zoom.line(state.answers());
        marks.setManaged(false);
        getStyleClass().add("line-ruler");
        getChildren().addAll(track, band, below, above, marks, needle);
        setOnMousePressed(press -> aim.accept(stopAt(press.getX())));
        setOnMouseDragged(drag -> aim.accept(stopAt(drag.getX())));
        zoom(window, window, 1);
    }

    /** Shows the zoom from one window to the next, at a time from 0 to 1. */
    void zoom(Span from, Span to, double time) {
        window = to;
        start = from.first() + (to.first() - from.first()) * time;
        end = from.last() + 1 + (to.last() - from.last()) * time;
        getChildren().removeAll(labels.values());
        labels.clear();
        if (time == 1) {
            // Long numbers need more room each.
            int length = Math.max(
                    board.value(to.first()).length(), board.value(to.last()).length());
            for (int position : roundPositions(Zoom.roundStep(end - start, Math.min(MOST_LABELS, 75 / length)))) {
                labels.put(position, Nodes.styled(new Text(board.value(position)), "line-label"));
            }
            getChildren().addAll(labels.values());
        }
        requestLayout();
    }

    void mark(OptionalInt position, boolean split) {
        marker = position;
        needle.setVisible(position.isPresent());
        below.setVisible(position.isPresent() && split);
        above.setVisible(below.isVisible());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double top = snapPositionY(0.1 * getHeight());
        double thick = snapSizeY(0.55 * getHeight());
        double from = across(window.first());
        double to = across(window.last() + 1);
        double at = across(marker.orElse(0) + 0.5);
        track.resizeRelocate(0, top, getWidth(), thick);
        band.resizeRelocate(from, top, to - from, thick);
        below.resizeRelocate(from, top, Math.max(0, at - from), thick);
        above.resizeRelocate(at, top, Math.max(0, to - at), thick);
        double grip = snapSizeX(needle.prefWidth(-1));
        needle.resizeRelocate(snapPositionX(at - grip / 2), 0, grip, thick + 2 * top);
        var lines = new ArrayList<PathElement>();
        for (int position : roundPositions(Zoom.roundStep(end - start, MOST_MARKS))) {
            lines.add(new MoveTo(Math.floor(across(position + 0.5)) + 0.5, top + thick - 2));
            lines.add(new VLineTo(top + thick * (labels.containsKey(position) ? 0.55 : 0.78)));
        }
        marks.getElements().setAll(lines);
        labels.forEach((position, label) -> {
            double left = across(position + 0.5) - label.prefWidth(-1) / 2;
            label.setVisible(left >= 0 && left + label.prefWidth(-1) <= getWidth());
            label.relocate(left, getHeight() - label.prefHeight(-1));
        });
    }

    // Round as numbers, not as positions: the scale may start anywhere.
    private List<Integer> roundPositions(int step) {
        int first = (int) Math.ceil(start);
        return IntStream.iterate(first + Math.floorMod(-origin() - first, step), at -> at < end, at -> at + step)
                .boxed()
                .toList();
    }

    private int origin() {
        return board.answers().rules().scale() instanceof Scale.Numbers numbers ? numbers.from() : 0;
    }

    private double across(double position) {
        return getWidth() * Math.max(0, Math.min(1, (position - start) / (end - start)));
    }

    private int stopAt(double x) {
        int stop = Zoom.stop(window);
        double value = origin() + start - 0.5 + x / getWidth() * (end - start);
        return (int) (Math.round(value / stop) * stop - origin());
    }
}
