package hunch.app.desktop.widgets;

import javafx.scene.control.Skin;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;

/** A text field whose caret does not blink. Blinking keeps JavaFX drawing frames, at a twentieth of a core. */
public final class TextEntry extends TextField {
    // Not through -fx-skin, which can leave the text without its colour.
    @Override
    protected Skin<?> createDefaultSkin() {
        return new TextFieldSkin(this) {
            @Override
            public void setCaretAnimating(boolean animating) {
                // Left as it starts: shown whenever the field has the focus.
            }
        };
    }
}
