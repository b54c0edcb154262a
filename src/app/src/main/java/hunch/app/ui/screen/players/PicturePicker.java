package hunch.app.ui.screen.players;

import hunch.app.model.Player;
import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.Segments;
import hunch.app.ui.mvvm.Choice;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** The pictures in a row, of which one is chosen. It is one stop for Tab, and the arrow keys move the choice. */
public final class PicturePicker extends HBox {
    private final ObjectProperty<Choice<Player.Picture>> choice = new SimpleObjectProperty<>();

    private EventHandler<ActionEvent> onEnter = event -> {};

    public PicturePicker() {
        Nodes.styled(this, "picture-picker");
        Nodes.once(choice, this::show);
        // A toggle would keep Enter from the sheet's default button.
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                onEnter.handle(new ActionEvent());
                key.consume();
            }
        });
    }

    public ObjectProperty<Choice<Player.Picture>> choiceProperty() {
        return choice;
    }

    public Choice<Player.Picture> getChoice() {
        return choice.get();
    }

    public EventHandler<ActionEvent> getOnEnter() {
        return onEnter;
    }

    public void setOnEnter(EventHandler<ActionEvent> handler) {
        onEnter = handler;
    }

    private void show(Choice<Player.Picture> pictures) {
        var group = new ToggleGroup();
        for (Player.Picture picture : pictures.options()) {
            var avatar = new Avatar();
            avatar.pictureProperty().set(picture);
            var button = new ToggleButton("", avatar);
            button.setToggleGroup(group);
            button.setAccessibleText(pictures.label(picture));
            Segments.bind(button, pictures, picture);
            getChildren().add(button);
        }
    }
}
