package hunch.app.ui.control;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.DefaultProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** Repeats a template for each item, in the pane that it holds. An item that stays keeps its node, and the focus. */
@DefaultProperty("pane")
public final class TemplateList extends Templated {
    private final ObjectProperty<List<?>> items = new SimpleObjectProperty<>(List.of());
    private Pane pane = new VBox();

    public TemplateList() {
        getChildren().add(pane);
        items.subscribe((was, now) -> refresh());
    }

    public ObjectProperty<List<?>> itemsProperty() {
        return items;
    }

    public List<?> getItems() {
        return items.get();
    }

    public Pane getPane() {
        return pane;
    }

    public void setPane(Pane next) {
        next.getChildren().setAll(List.copyOf(pane.getChildren()));
        pane = next;
        getChildren().setAll(next);
    }

    @Override
    void fill(Function<Object, Node> loader) {
        List<Node> shown = pane.getChildren();
        List<?> wanted = Objects.requireNonNullElse(items.get(), List.of());
        for (int index = 0; index < wanted.size(); index++) {
            Object item = wanted.get(index);
            if (index == shown.size()) {
                shown.add(load(item, loader));
            } else if (!item.equals(shown.get(index).getProperties().get(TemplateList.class))) {
                shown.set(index, load(item, loader));
            }
        }
        shown.subList(wanted.size(), shown.size()).clear();
    }

    private static Node load(Object item, Function<Object, Node> loader) {
        Node node = loader.apply(item);
        node.getProperties().put(TemplateList.class, item);
        return node;
    }
}
