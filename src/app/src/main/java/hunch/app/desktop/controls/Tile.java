package hunch.app.desktop.controls;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A value on a board, with a caption that says in words what its colour says. */
public final class Tile extends Button {
    private final Label caption = Ui.styled(new Label(), "caption");
    private final Label value = Ui.styled(new Label(), "value");

    public Tile() {
        getStyleClass().setAll("tile");
        setGraphic(Ui.styled(new VBox(value, caption), "face"));
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        // The entry is the keyboard's way in: a hundred tab stops would only be in the way.
        setFocusTraversable(false);
        value.textProperty().bind(textProperty());
        Ui.showWhile(caption.textProperty().map(text -> !text.isEmpty()), caption);
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.max(super.computePrefWidth(height), prefHeight(-1));
    }

    public String getCaption() {
        return caption.getText();
    }

    public void setCaption(String text) {
        caption.setText(text);
    }
}
