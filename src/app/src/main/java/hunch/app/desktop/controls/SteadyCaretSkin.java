package hunch.app.desktop.controls;

import javafx.beans.binding.Bindings;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;

/** A caret that does not blink. Blinking keeps JavaFX drawing frames, at a twentieth of a core. */
final class SteadyCaretSkin extends TextFieldSkin {
    SteadyCaretSkin(TextField field) {
        super(field);
        // JavaFX shows its caret only while that blinks. It is the one path with a group to itself.
        field.lookup("Group > Path")
                .opacityProperty()
                .bind(Bindings.when(field.focusedProperty()
                                .and(field.anchorProperty().isEqualTo(field.caretPositionProperty())))
                        .then(1)
                        .otherwise(0));
    }

    @Override
    public void setCaretAnimating(boolean animating) {
        // Never.
    }
}
