package hunch.app.ui.control;

import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;

/** A caret that does not blink. Blinking keeps JavaFX drawing frames, at a twentieth of a core. */
final class SteadyCaretSkin extends TextFieldSkin {
    SteadyCaretSkin(TextField field) {
        super(field);
        // JavaFX shows its caret only while that blinks. It is the one path with a group to itself.
        field.lookup("Group > Path")
                .opacityProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> showsCaret(field) ? 1.0 : 0.0,
                        field.focusedProperty(),
                        field.selectionProperty(),
                        field.textProperty(),
                        field.alignmentProperty(),
                        field.promptTextProperty()));
    }

    private static boolean showsCaret(TextField field) {
        boolean cutsThePrompt = field.getLength() == 0
                && field.getAlignment() == Pos.CENTER
                && !field.promptTextProperty().getValueSafe().isEmpty();
        return field.isFocused() && field.getSelection().getLength() == 0 && !cutsThePrompt;
    }

    @Override
    public void setCaretAnimating(boolean animating) {
        // Never.
    }
}
