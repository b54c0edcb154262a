package hunch.app.ui.board;

import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** Draws a board, as tiles or as a number line. */
abstract class BoardSurface extends Region {
    // Not shown: it only inherits the font.
    private final Text fontProbe = new Text();

    BoardSurface() {
        fontProbe.setManaged(false);
        fontProbe.setVisible(false);
        getChildren().add(fontProbe);
    }

    /** Shows the state at once. Any motion is decoration on top, so nothing ever waits for it. */
    abstract void show(BoardState state, boolean afterGuess);

    double em() {
        return fontProbe.getFont().getSize();
    }
}
