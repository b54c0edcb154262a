package hunch.app.ui.board;

import hunch.app.ui.control.Nodes;
import hunch.core.guess.Scale;
import hunch.core.guess.Span;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The board of a guessing game: tiles, or a number line until few enough values are left. It fills the room that it is
 * given and asks for none. With no input it only shows.
 */
public final class Board extends Region {
    private final ObjectProperty<@Nullable BoardState> state = new SimpleObjectProperty<>(this, "state");
    private final ObjectProperty<@Nullable BoardInput> input = new SimpleObjectProperty<>(this, "input");
    private @Nullable BoardSurface surface;

    public Board() {
        getStyleClass().add("game-board");
        getStylesheets().add(Nodes.sheet("board"));
        setMinSize(0, 0);
        setPrefSize(0, 0);
        state.subscribe(this::show);
        input.subscribe((was, now) -> show(getState(), getState()));
    }

    public ObjectProperty<@Nullable BoardState> stateProperty() {
        return state;
    }

    public @Nullable BoardState getState() {
        return state.get();
    }

    public void setState(@Nullable BoardState value) {
        state.set(value);
    }

    public ObjectProperty<@Nullable BoardInput> inputProperty() {
        return input;
    }

    public @Nullable BoardInput getInput() {
        return input.get();
    }

    public void setInput(@Nullable BoardInput value) {
        input.set(value);
    }

    @Override
    protected void layoutChildren() {
        if (surface != null) {
            layoutInArea(
                    surface,
                    snappedLeftInset(),
                    snappedTopInset(),
                    getWidth() - snappedLeftInset() - snappedRightInset(),
                    getHeight() - snappedTopInset() - snappedBottomInset(),
                    0,
                    HPos.CENTER,
                    VPos.CENTER);
        }
    }

    private void show(@Nullable BoardState was, @Nullable BoardState now) {
        if (now == null) {
            surface = null;
            getChildren().clear();
            return;
        }
        if (now.answers().rules().scale().kind() == Scale.Kind.LETTER) {
            LetterFont.load();
        }
        Optional<Span> tiles = Zoom.tiles(now.answers());
        boolean afterGuess = was != null && now.follows(was);
        if (surface == null
                || was == null
                || !was.answers().rules().equals(now.answers().rules())
                || !Zoom.tiles(was.answers()).equals(tiles)) {
            surface = tiles.isPresent()
                    ? new TileGrid(now, tiles.get(), new CurrentInput())
                    : new NumberLine(now, new CurrentInput());
            surface.setMinSize(0, 0);
            getChildren().setAll(surface);
        }
        surface.setMouseTransparent(getInput() == null);
        surface.show(now, afterGuess);
    }

    /** Passes on to whichever input the board has at the time. */
    private final class CurrentInput implements BoardInput {
        @Override
        public void pick(int position) {
            Optional.ofNullable(getInput()).ifPresent(to -> to.pick(position));
        }

        @Override
        public void point(OptionalInt position) {
            Optional.ofNullable(getInput()).ifPresent(to -> to.point(position));
        }
    }
}
