package hunch.app.desktop.controls;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ResourceBundle;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads a file of fxml/ with the object that it binds to as its controller. */
public final class Fxml {
    private Fxml() {}

    public static Parent load(String name, Object controller, ResourceBundle resources) {
        var loader = new FXMLLoader(Fxml.class.getResource("/fxml/" + name + ".fxml"), resources);
        loader.setControllerFactory(type -> type.cast(controller));
        try {
            return loader.load();
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }
}
