package hunch.app.ui.control;

import hunch.app.ui.mvvm.Field;
import hunch.core.input.Typed;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Skin;
import javafx.scene.control.TextField;

/** Edits a {@link Field}. A refusal shakes it, and selects what was refused so that the next try replaces it. */
public final class FieldInput extends TextField {
    private final ObjectProperty<Field> field = new SimpleObjectProperty<>();

    private boolean typing;

    public FieldInput() {
        setOnContextMenuRequested(request -> EditMenu.show(this, request));
        Nodes.once(field, edited -> {
            textProperty().bindBidirectional(edited.textProperty());

            // Text that a button has put there is typed on from its end.
            edited.textProperty().subscribe((was, now) -> {
                if (!typing) {
                    end();
                }
            });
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
        typing = true;
        super.replaceText(start, end, Typed.oneLine(text));
        typing = false;
    }

    // Not through -fx-skin, which can leave the text without its colour.
    @Override
    protected Skin<?> createDefaultSkin() {
        return new SteadyCaretSkin(this);
    }

    private void show(Field.Line line) {
        Nodes.setState(this, "problem", line.isProblem());
        setAccessibleHelp(line.getText());
        if (line.isProblem()) {
            requestFocus();
            selectRange(line.start(), line.end());
            Motion.of(this)
                    .play(0, 350, time -> setTranslateX(getHeight() / 5 * (1 - time) * Math.sin(time * 6 * Math.PI)));
        }
    }
}
