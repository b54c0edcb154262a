package hunch.app.desktop.widgets;

import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;

/** A caret that does not blink. Blinking keeps JavaFX drawing frames, which costs a twentieth of a core. */
public final class SteadyCaretSkin extends TextFieldSkin {
    public SteadyCaretSkin(TextField field) {
        super(field);
    }

    @Override
    public void setCaretAnimating(boolean animating) {
        // Left as it starts: shown whenever the field has the focus.
    }
}
