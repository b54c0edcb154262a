package hunch.app.ui.screen.lab;

import hunch.app.ui.control.Fxml;
import java.util.Objects;
import java.util.ResourceBundle;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows one {@link LabTab} at a time, each through its own FXML. */
public final class Showcase extends StackPane {
    private final ObjectProperty<LabTab> exhibit = new SimpleObjectProperty<>();
    private @Nullable ResourceBundle resources;

    public Showcase() {
        setMinSize(0, 0);
        exhibit.subscribe(
                (was, now) -> getChildren().setAll(Fxml.load(now.template(), now, Objects.requireNonNull(resources))));
    }

    public @Nullable ResourceBundle getResources() {
        return resources;
    }

    /** Set before the exhibit. */
    public void setResources(ResourceBundle bundle) {
        resources = bundle;
    }

    public ObjectProperty<LabTab> exhibitProperty() {
        return exhibit;
    }

    public LabTab getExhibit() {
        return exhibit.get();
    }
}
