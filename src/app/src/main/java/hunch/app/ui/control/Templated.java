package hunch.app.ui.control;

import java.util.ResourceBundle;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows objects through an FXML template, once it has been given the template and the messages. */
public abstract class Templated extends StackPane {
    private @Nullable String template;
    private @Nullable ResourceBundle resources;

    /** The name of a file in fxml/. */
    public final @Nullable String getTemplate() {
        return template;
    }

    public final void setTemplate(String name) {
        template = name;
        refresh();
    }

    public final @Nullable ResourceBundle getResources() {
        return resources;
    }

    public final void setResources(ResourceBundle bundle) {
        resources = bundle;
        refresh();
    }

    final void refresh() {
        if (template != null && resources != null) {
            String name = template;
            ResourceBundle bundle = resources;
            fill(item -> Fxml.load(name, item, bundle));
        }
    }

    abstract void fill(Function<Object, Node> loader);
}
