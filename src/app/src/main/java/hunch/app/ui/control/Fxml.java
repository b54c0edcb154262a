package hunch.app.ui.control;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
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
            Parent loaded = loader.load();
            loaded.getProperties().put(ResourceBundle.class, resources);
            return loaded;
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    /** The messages that this was loaded with. */
    static ResourceBundle resourcesOf(Parent loaded) {
        return (ResourceBundle) Objects.requireNonNull(loaded.getProperties().get(ResourceBundle.class));
    }
}
