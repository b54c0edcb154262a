package hunch.app.ui.control;

import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** A part of a screen with a view-model of its own. While that is null, nothing is loaded and no room is taken. */
public final class TemplateView extends Templated {
    private final ObjectProperty<@Nullable Object> model = new SimpleObjectProperty<>();

    public TemplateView() {
        model.subscribe((was, now) -> refresh());
    }

    public ObjectProperty<@Nullable Object> modelProperty() {
        return model;
    }

    public @Nullable Object getModel() {
        return model.get();
    }

    @Override
    void fill(Function<Object, Node> loader) {
        getChildren().setAll(Stream.ofNullable(model.get()).map(loader).toList());
        Nodes.show(model.get() != null, this);
    }
}
