package hunch.app.desktop.controls;

import hunch.app.desktop.base.Field;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Skin;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;

/** Edits a {@link Field}. A refusal shakes it, and selects the text so that the next try replaces it. */
public final class Entry extends TextField {
    private final ObjectProperty<Field> field = new SimpleObjectProperty<>();

    public Entry() {
        Ui.once(field, edited -> {
            textProperty().bindBidirectional(edited.textProperty());
            edited.lineProperty().subscribe(this::show);
        });
    }

    public ObjectProperty<Field> fieldProperty() {
        return field;
    }

    public Field getField() {
        return field.get();
    }

    // JavaFX drops tabs and line ends, which would run pasted spreadsheet cells together.
    @Override
    public void replaceText(int start, int end, String text) {
        super.replaceText(start, end, text.replaceAll("\\t|\\R", " "));
    }

    // A blinking caret keeps JavaFX drawing frames. Not through -fx-skin, which can leave the text without its colour.
    @Override
    protected Skin<?> createDefaultSkin() {
        return new TextFieldSkin(this) {
            @Override
            public void setCaretAnimating(boolean animating) {
                // Left as it starts: shown whenever the field has the focus.
            }
        };
    }

    private void show(Field.Line line) {
        Ui.setState(this, "problem", line.isProblem());
        setAccessibleHelp(line.getText());
        if (line.isProblem()) {
            requestFocus();
            selectAll();
            Motion.of(this)
                    .play(0, 350, time -> setTranslateX(getHeight() / 5 * (1 - time) * Math.sin(time * 6 * Math.PI)));
        }
    }
}
