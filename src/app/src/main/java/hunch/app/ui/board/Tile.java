package hunch.app.ui.board;

import hunch.core.guess.Clue;
import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.CacheHint;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;

/** One value on the board, with an arrow or a caption once it is guessed. Not a Button, since a board has a hundred. */
final class Tile extends Region {
    private static final PseudoClass CLASH = PseudoClass.getPseudoClass("clash");
    private static final PseudoClass SPOTLIT = PseudoClass.getPseudoClass("spotlit");
    private static final PseudoClass BELOW = PseudoClass.getPseudoClass("below");
    private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("above");
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
    private static final PseudoClass THIN = PseudoClass.getPseudoClass("thin");
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    // In sizes of the value's font.
    private static final double NARROWEST_WITH_TEXT = 0.35;
    private static final double NARROWEST_OUT_WITH_TEXT = 0.75;
    private static final double NARROWEST_FOR_TWO_DIGITS = 0.75;
    private static final double LIE_TILT = -7;
    private static final double SMALLEST_CAPTION = 0.8;
    private static final double LARGEST_CAPTION = 1.25;

    private final Text value = new Text();
    private final Text caption = new Text();
    private final Region arrow = new Region();
    private final Runnable pick;
    private String label = "?";
    private int position = -1;
    private TileState mark = TileState.OPEN;
    private boolean clashing;

    Tile(Runnable pick) {
        this.pick = pick;
        getStyleClass().add("board-tile");
        value.getStyleClass().add("tile-value");
        caption.getStyleClass().add("tile-caption");
        arrow.getStyleClass().add("tile-arrow");
        getChildren().add(value);
        setCacheHint(CacheHint.SPEED);
        setAccessibleRole(AccessibleRole.BUTTON);
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                pick.run();
            }
        });
    }

    TileState mark() {
        return mark;
    }

    void show(BoardState state, int shown) {
        TileState now = state.mark(shown);
        boolean clashes = state.clashes(shown);
        if (shown != position || now != mark || clashes != clashing) {
            String meaning = state.caption(now);
            String below = now.isPossible() || now == TileState.OUT ? "" : meaning;
            write(state.value(shown), clashes ? state.messages().text("tile.suspect") : below, now);
            String spoken = clashes ? state.messages().text("tile.clashes", meaning) : meaning;
            setAccessibleText(state.messages().text("common.about", label, spoken));
            position = shown;
            clashing = clashes;
        }
        Clue side = state.side(shown).orElse(Clue.RIGHT);
        pseudoClassStateChanged(BELOW, side == Clue.TOO_HIGH);
        pseudoClassStateChanged(ABOVE, side == Clue.TOO_LOW);
        pseudoClassStateChanged(CLASH, clashes);
        pseudoClassStateChanged(POINTED, now.isPossible() && state.split().orElse(-1) == shown);
        pseudoClassStateChanged(LIT, now == TileState.OUT && state.answers().isFound());
        pseudoClassStateChanged(SPOTLIT, state.spotlit().contains(shown));
    }

    /** Shows any text, for the number line's ends and its marker. */
    void write(String text, String below, TileState now) {
        position = -1;
        pseudoClassStateChanged(pseudoClass(mark), false);
        pseudoClassStateChanged(pseudoClass(now), true);
        mark = now;
        label = text;
        value.setText(text);
        caption.setText(below);
        setAccessibleText(text + " " + below);
        setRotate(now == TileState.LIE ? LIE_TILT : 0);
        keep(caption, !below.isEmpty());
        keep(arrow, now == TileState.TOO_LOW || now == TileState.TOO_HIGH);
        requestLayout();
    }

    /** Its face and its value as loose shapes, where they are now. */
    List<Shape> ghost() {
        var plate = new Rectangle(getLayoutX(), getLayoutY(), getWidth(), getHeight());
        plate.getStyleClass().add("tile-ghost");
        var copy = new Text(getLayoutX() + value.getLayoutX(), getLayoutY() + value.getLayoutY(), value.getText());
        copy.getStyleClass().add("tile-value");
        copy.setScaleX(value.getScaleX());
        copy.setScaleY(value.getScaleY());
        List<Shape> parts = value.isVisible() ? List.of(plate, copy) : List.of(plate);
        for (Shape part : parts) {
            part.setManaged(false);
            part.setMouseTransparent(true);
        }
        return parts;
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE) {
            pick.run();
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    // The text is scaled, not restyled, so that a board of any size is laid out in one pass.
    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        double em = value.getFont().getSize();
        fitLabel(width / em, height / em);
        boolean captioned = placeCaption();
        boolean pointing = arrow.getParent() != null;
        // With no room for words, a narrow tile has its arrow where they would be.
        boolean arrowBelow = pointing && !captioned && width < 1.3 * height;
        boolean twoLines = captioned || arrowBelow;
        double beside = pointing && !arrowBelow ? 0.85 * em : 0;
        double scale = Math.min(
                scaleToFit(width, em, beside),
                Math.min((twoLines ? 0.42 : 0.6) * height, 0.2 * height + 0.55 * em) / em);
        double line = height * (twoLines ? 0.38 : 0.5);
        double way = mark == TileState.TOO_LOW ? 1 : -1;
        centre(value, width / 2 - way * scale * beside / 2, line, scale);
        double side = Math.max(0.66 * em * scale, arrowBelow ? Math.min(0.6 * width, 0.25 * height) : 0);
        double arrowX = arrowBelow ? 0 : way * scale * (value.prefWidth(-1) + 0.2 * em) / 2;
        arrow.resizeRelocate((width - side) / 2 + arrowX, (arrowBelow ? 0.76 * height : line) - side / 2, side, side);
    }

    // A sliver has no text. A thin, tall tile has its two digits one above the other.
    private void fitLabel(double across, double down) {
        value.setVisible(across >= (mark == TileState.OUT ? NARROWEST_OUT_WITH_TEXT : NARROWEST_WITH_TEXT));
        arrow.setVisible(value.isVisible());
        boolean stacked =
                mark.isPossible() && label.length() == 2 && down > 3 * across && across < NARROWEST_FOR_TWO_DIGITS;
        pseudoClassStateChanged(THIN, across < NARROWEST_FOR_TWO_DIGITS);
        value.setText(stacked ? label.charAt(0) + "\n" + label.charAt(1) : label);
    }

    // One digit is drawn as large as its neighbours of two.
    private double scaleToFit(double width, double em, double beside) {
        boolean twoDigits = width >= NARROWEST_FOR_TWO_DIGITS * em && !Character.isLetter(label.charAt(0));
        double text = Math.max((twoDigits ? 1.3 : 0.9) * em, value.prefWidth(-1));
        return Math.min(1.6, (width < 1.2 * em ? 0.84 : 0.74) * width / (text + beside));
    }

    /** Returns whether there are words, and room to read them. */
    private boolean placeCaption() {
        double scale = Math.min(0.9 * getWidth() / caption.prefWidth(-1), 0.3 * getHeight() / caption.prefHeight(-1));
        caption.setVisible(caption.getParent() != null && scale >= SMALLEST_CAPTION);
        centre(
                caption,
                getWidth() / 2,
                0.75 * getHeight(),
                Math.max(SMALLEST_CAPTION, Math.min(scale, LARGEST_CAPTION)));
        return caption.isVisible();
    }

    private void keep(Node part, boolean wanted) {
        if (!wanted) {
            getChildren().remove(part);
        } else if (part.getParent() == null) {
            getChildren().add(part);
        }
    }

    private static void centre(Text text, double x, double y, double scale) {
        text.relocate(x - text.prefWidth(-1) / 2, y - text.prefHeight(-1) / 2);
        text.setScaleX(scale);
        text.setScaleY(scale);
    }

    private static PseudoClass pseudoClass(TileState mark) {
        return PseudoClass.getPseudoClass(mark.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
