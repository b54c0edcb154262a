package hunch.app.ui.screen.review;

import hunch.app.model.StoredNames;
import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** A row of {@link StripCell}s across its whole width, with or without a bracket under each side of the guess. */
public final class Strip extends Region {
    private static final double GAP = 2;
    private static final double THINNEST = 3;
    private static final double BRACKET = 6;

    private final ObjectProperty<List<StripCell>> cells = new SimpleObjectProperty<>(this, "cells", List.of());
    private final List<Piece> pieces = new ArrayList<>();
    private final Region below = Nodes.styled(new Region(), "bracket", "below");
    private final Region above = Nodes.styled(new Region(), "bracket", "above");
    private boolean bracketed;

    public Strip() {
        getStyleClass().add("strip");
        cells.subscribe(this::show);
    }

    public boolean isBracketed() {
        return bracketed;
    }

    public void setBracketed(boolean value) {
        bracketed = value;
    }

    public ObjectProperty<List<StripCell>> cellsProperty() {
        return cells;
    }

    public List<StripCell> getCells() {
        return cells.get();
    }

    private void show(List<StripCell> shown) {
        pieces.clear();
        shown.forEach(cell -> pieces.add(new Piece(cell)));
        getChildren().setAll(pieces);
        getChildren().addAll(below, above);
    }

    // Its width is the parent's to give: the cells are fitted to it.
    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        List<StripCell> shown = getCells();
        int guess = shown.stream().map(StripCell::tone).toList().indexOf(StripCell.Tone.GUESS);
        if (guess < 0) {
            return;
        }
        double weights = shown.stream().mapToInt(StripCell::weight).sum();
        double room = getWidth() - (GAP + THINNEST) * shown.size() + GAP;
        int guessWeight = shown.get(guess).weight();
        // The guess is always named, however small its share.
        double forGuess =
                Math.max(room * guessWeight / weights, pieces.get(guess).widthWithText() - THINNEST);
        double height = getHeight() - (bracketed ? BRACKET + GAP : 0);
        double x = 0;
        for (int index = 0; index < shown.size(); index++) {
            double share = index == guess
                    ? forGuess
                    : (room - forGuess) * shown.get(index).weight() / Math.max(1, weights - guessWeight);
            double left = snapPositionX(x);
            x += share + THINNEST;
            pieces.get(index).resizeRelocate(left, 0, snapPositionX(x) - left, height);
            x += GAP;
        }
        placeBracket(below, 0, guess);
        placeBracket(above, guess + 1, shown.size());
    }

    private void placeBracket(Region bracket, int from, int until) {
        List<Piece> held = IntStream.range(from, until)
                .filter(index -> bracketed && getCells().get(index).tone() != StripCell.Tone.OUT)
                .mapToObj(pieces::get)
                .toList();
        bracket.setVisible(!held.isEmpty());
        if (!held.isEmpty()) {
            double left = held.get(0).getLayoutX();
            Piece last = held.get(held.size() - 1);
            bracket.resizeRelocate(left, getHeight() - BRACKET, last.getLayoutX() + last.getWidth() - left, BRACKET);
        }
    }

    /** A cell's box. Text that does not fit is hidden, since a clipped number would read as another. */
    private static final class Piece extends Region {
        private final Text text;

        Piece(StripCell cell) {
            text = Nodes.styled(new Text(cell.text()), "text");
            getStyleClass().addAll("piece", StoredNames.name(cell.tone()));
            getChildren().add(text);
        }

        double widthWithText() {
            return text.prefWidth(-1) + snappedLeftInset() + snappedRightInset();
        }

        @Override
        protected void layoutChildren() {
            text.setVisible(text.prefWidth(-1) + 1 <= getWidth());
            positionInArea(text, 0, 0, getWidth(), getHeight(), 0, HPos.CENTER, VPos.CENTER);
        }
    }
}
