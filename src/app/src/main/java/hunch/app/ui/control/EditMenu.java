package hunch.app.ui.control;

import java.util.ResourceBundle;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;

/** A field's right-click menu. JavaFX's own speaks the system's language, and in the field's font, however large. */
final class EditMenu {
    private EditMenu() {}

    static void show(TextInputControl field, ContextMenuEvent request) {
        ResourceBundle messages = Fxml.resourcesOf(field.getScene().getRoot());
        boolean selected = field.getSelection().getLength() > 0;
        new ContextMenu(
                        item(messages.getString("edit.cut"), selected, field::cut),
                        item(messages.getString("edit.copy"), selected, field::copy),
                        item(messages.getString("code.paste"), true, field::paste),
                        item(messages.getString("edit.selectAll"), field.getLength() > 0, field::selectAll))
                .show(field.getScene().getWindow(), request.getScreenX(), request.getScreenY());
    }

    private static MenuItem item(String text, boolean possible, Runnable action) {
        var item = new MenuItem(text);
        item.setDisable(!possible);
        item.setOnAction(event -> action.run());
        return item;
    }
}
