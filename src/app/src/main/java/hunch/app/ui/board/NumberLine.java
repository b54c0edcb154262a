package hunch.app.ui.board;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import hunch.core.guess.Span;
import java.util.ArrayDeque;
import java.util.OptionalInt;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/**
 * The board for more values than tiles can show. A press on the line sets a marker, buttons move it by exact steps,
 * and the middle tile guesses it: so any value can be reached with a finger, and no slip costs a guess.
 */
final class NumberLine extends BoardSurface {
    private final BoardInput input;
    private final Tile low = new Tile(() -> {});
    private final Tile high = new Tile(() -> {});
    private final Tile centre = new Tile(this::guessMarked);
    private final HBox steps = new HBox();
    private final Ruler ruler;
    private BoardState state;
    private Span window;
    private OptionalInt marker = OptionalInt.empty();

    NumberLine(BoardState first, BoardInput input) {
        this.input = input;
        state = first;
        window = Zoom.line(first.answers());
        ruler = new Ruler(first, this::aim);
        getStyleClass().add("number-line");
        low.setMouseTransparent(true);
        high.setMouseTransparent(true);
        centre.getStyleClass().add("line-centre");
        steps.getStyleClass().addAll("line-steps", "every-click");
        getChildren().addAll(low, centre, high, ruler, steps);
        offerSteps();
    }

    @Override
    void show(BoardState now, boolean afterGuess) {
        BoardState was = state;
        Span from = window;
        state = now;
        if (!now.answers().turns().equals(was.answers().turns())) {
            window = Zoom.line(now.answers());
            marker = OptionalInt.empty();
            zoom(from, window, afterGuess);
            offerSteps();
        } else if (now.offersMidpoint() != was.offersMidpoint()) {
            offerSteps();
        }
        if (now.split().isPresent()) {
            marker = now.split();
        } else if (marker.isEmpty() || !now.spotlit().equals(was.spotlit())) {
            marker = now.spotlit().stream().mapToInt(Integer::intValue).min();
        }
        showBound(low, window.first(), -1, "tile.lowest");
        showBound(high, window.last(), 1, "tile.highest");
        showMarker();
    }

    @Override
    protected void layoutChildren() {
        double left = snappedLeftInset();
        double width = getWidth() - left - snappedRightInset();
        double buttons = steps.isVisible() ? steps.prefHeight(-1) : 0;
        double gap = Math.min(em(), getHeight() / 20);
        double room = Math.min(getHeight() - buttons - 2 * gap, 12 * em());
        double tall = Math.floor(0.54 * room);
        double top = Math.floor((getHeight() - room - buttons - 2 * gap) / 2);
        double wide = Math.floor(0.26 * width);
        low.resizeRelocate(left, top + Math.floor(0.1 * tall), wide, Math.floor(0.8 * tall));
        high.resizeRelocate(left + width - wide, low.getLayoutY(), wide, low.getHeight());
        centre.resizeRelocate(left + Math.floor(0.33 * width), top, Math.floor(0.34 * width), tall);
        ruler.resizeRelocate(left, snapPositionY(top + tall + gap), width, Math.floor(room - tall));
        steps.resizeRelocate(left, snapPositionY(top + room + 2 * gap), width, buttons);
    }

    private void zoom(Span from, Span to, boolean afterGuess) {
        ruler.zoom(from, to, afterGuess ? 0 : 1);
        if (afterGuess) {
            Motion.of(this).play(0, TileMotion.MILLIS, time -> {
                // A later guess takes over.
                if (to.equals(window)) {
                    ruler.zoom(from, to, time * time * (3 - 2 * time));
                }
            });
            var motion = new TileMotion();
            motion.pop(
                    switch (state.answers().last().orElseThrow().clue()) {
                        case TOO_LOW -> low;
                        case TOO_HIGH -> high;
                        case RIGHT -> centre;
                    },
                    0.12);
            motion.play(this, getChildren());
        }
    }

    // The guess just outside the window or, until there is one, the end of the scale.
    private void showBound(Tile tile, int edge, int outwards, String endKey) {
        if (state.answers().turns().stream().anyMatch(turn -> turn.guess() == edge + outwards)) {
            tile.show(state, edge + outwards);
        } else {
            tile.write(state.value(edge), state.messages().text(endKey), TileState.OUT);
        }
    }

    private void showMarker() {
        OptionalInt ending = state.ending();
        boolean playing = ending.isEmpty() && state.answers().guessesLeft() > 0;
        boolean playable = playing && !isMouseTransparent();
        if (ending.isPresent()) {
            centre.show(state, ending.getAsInt());
        } else if (marker.isPresent()) {
            centre.write(
                    state.value(marker.getAsInt()),
                    playable ? state.messages().text("line.guess") : "",
                    TileState.OPEN);
        } else {
            centre.write("?", playable ? state.messages().text("line.aim") : "", TileState.OPEN);
        }
        Nodes.setState(centre, "aimed", playing && marker.isPresent());
        ruler.mark(
                ending.isPresent() ? ending : marker, playing && state.split().isPresent());
        steps.setVisible(playable);
        steps.getChildren().forEach(step -> step.setDisable(marker.isEmpty() && step.getUserData() != null));
        requestLayout();
    }

    private void offerSteps() {
        var buttons = new ArrayDeque<Button>();
        if (state.offersMidpoint()) {
            int middle = (window.first() + window.last()) / 2;
            buttons.add(button(state.messages().text("line.middle"), () -> aim(middle)));
        }
        for (int step = 1; step == 1 || step < Zoom.stop(window); step *= 10) {
            buttons.addFirst(nudge("−", -step));
            buttons.addLast(nudge("+", step));
        }
        steps.getChildren().setAll(buttons);
    }

    private Button nudge(String sign, int step) {
        Button nudge =
                button(sign + state.messages().number(Math.abs(step)), () -> marker.ifPresent(at -> aim(at + step)));
        nudge.setUserData(step);
        return nudge;
    }

    // The entry is the keyboard's way in, and keeps the focus.
    private static Button button(String text, Runnable action) {
        var button = new Button(text);
        button.setFocusTraversable(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    private void aim(int position) {
        marker = OptionalInt.of(Math.max(window.first(), Math.min(window.last(), position)));
        input.point(marker);
        showMarker();
    }

    private void guessMarked() {
        marker.ifPresent(input::pick);
    }
}
