package hunch.app.ui.board;

import hunch.app.ui.control.Nodes;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import java.util.List;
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
    // In sizes of the value's font.
    private static final double NARROWEST_WITH_TEXT = 0.35;
    private static final double NARROWEST_OUT_WITH_TEXT = 0.75;
    private static final double NARROWEST_FOR_TWO_DIGITS = 0.75;
    private static final double LIE_TILT = -7;
    private static final double SMALLEST_CAPTION = 0.8;
    private static final double LARGEST_CAPTION = 1.25;

    private final Text value = Nodes.styled(new Text(), "tile-value");
    private final Text caption = Nodes.styled(new Text(), "tile-caption");
    private final Region arrow = Nodes.styled(new Region(), "tile-arrow");
    private final Runnable pick;
    private String label = "?";
    private int position = -1;
    private TileState state = TileState.OPEN;
    private boolean clashing;
    private boolean lit;
    private boolean outByTheWin;

    Tile(Runnable pick) {
        this.pick = pick;
        getStyleClass().add("board-tile");
        getChildren().add(value);
        setCacheHint(CacheHint.SPEED);
        setAccessibleRole(AccessibleRole.BUTTON);
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                pick.run();
            }
        });
    }

    TileState state() {
        return state;
    }

    void show(BoardState board, int shown) {
        TileState now = board.tileState(shown);
        boolean clashes = board.clashes(shown);
        boolean lights = now == TileState.OUT && board.answers().isFound();
        if (shown != position || now != state || clashes != clashing || lights != lit) {
            String meaning = board.caption(now);
            String below = now.isPossible() || now == TileState.OUT ? "" : meaning;
            write(board.value(shown), clashes ? board.messages().text("tile.suspect") : below, now);
            String spoken = clashes ? board.messages().text("tile.clashes", meaning) : meaning;
            setAccessibleText(board.messages().text("common.about", label, spoken));
            position = shown;
            clashing = clashes;
            lit = lights;
            outByTheWin = lights && board.answers().beforeWin().left().standing(shown) != Candidates.Standing.OUT;
        }
        Clue side = board.side(shown).orElse(Clue.RIGHT);
        Nodes.setState(this, "below", side == Clue.TOO_HIGH);
        Nodes.setState(this, "above", side == Clue.TOO_LOW);
        Nodes.setState(this, "clash", clashes);
        Nodes.setState(this, "pointed", now.isPossible() && board.split().orElse(-1) == shown);
        Nodes.setState(this, "lit", lit);
        Nodes.setState(this, "spotlit", board.spotlit().contains(shown));
    }

    /** Shows any text, for the number line's ends and its marker. */
    void write(String text, String below, TileState now) {
        position = -1;
        Nodes.setState(this, now);
        state = now;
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
        var plate = Nodes.styled(new Rectangle(getLayoutX(), getLayoutY(), getWidth(), getHeight()), "tile-ghost");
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
        // A tall one has it above the words, since beside the value it would halve its size.
        boolean arrowBelow = pointing && width < (captioned ? 0.4 : 1.3) * height;
        int lines = 1 + (captioned ? 1 : 0) + (arrowBelow ? 1 : 0);
        double beside = pointing && !arrowBelow ? 0.85 * em : 0;
        double scale = Math.min(
                scaleToFit(width, em, beside),
                Math.min((lines > 1 ? 0.42 : 0.6) * height, 0.2 * height + 0.55 * em) / em);
        double line = height * (0.625 - 0.125 * lines);
        double way = state == TileState.TOO_LOW ? 1 : -1;
        centre(value, width / 2 - way * scale * beside / 2, line, scale);
        double side = 0.66 * em * scale;
        if (arrowBelow) {
            side = Math.max(side, Math.min(0.6 * width, 0.25 * height));
            placeArrow(width / 2, (captioned ? 0.51 : 0.76) * height, side);
        } else {
            placeArrow((width + way * scale * (value.prefWidth(-1) + 0.2 * em)) / 2, line, side);
        }
    }

    private void placeArrow(double x, double y, double side) {
        arrow.resizeRelocate(x - side / 2, y - side / 2, side, side);
    }

    // A sliver has no text, and a win gives it none. A thin, tall tile has its two digits one above the other.
    private void fitLabel(double across, double down) {
        boolean faded = state == TileState.OUT && !outByTheWin;
        value.setVisible(across >= (faded ? NARROWEST_OUT_WITH_TEXT : NARROWEST_WITH_TEXT));
        arrow.setVisible(value.isVisible());
        boolean stacked = (state.isPossible() || outByTheWin)
                && label.length() == 2
                && down > 3 * across
                && across < NARROWEST_FOR_TWO_DIGITS;
        Nodes.setState(this, "thin", across < NARROWEST_FOR_TWO_DIGITS);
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
}
