package hunch.app.ui.control;

import hunch.app.ui.mvvm.Templated;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import javafx.beans.DefaultProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * Shows one {@code model}, or each of some {@code items}, through an FXML template whose controller it becomes. The
 * views go in the pane that this holds, and are reused, so a model that stays or returns keeps its view.
 */
@DefaultProperty("pane")
public final class TemplateView extends StackPane {
    private record View(Object model, Node node) {}

    private final ObjectProperty<@Nullable Object> model = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable List<?>> items = new SimpleObjectProperty<>();
    private final Map<String, List<View>> viewsByTemplate = new HashMap<>();
    private String template = "";
    private @Nullable ResourceBundle resources;
    private Pane pane = this;

    public TemplateView() {
        model.subscribe((was, now) -> refresh());
        items.subscribe((was, now) -> refresh());
    }

    public String getTemplate() {
        return template;
    }

    /** A path in fxml/, with no extension. Models that are {@link Templated} need none. */
    public void setTemplate(String path) {
        template = path;
    }

    public @Nullable ResourceBundle getResources() {
        return resources;
    }

    /** Nothing shows until this is set, so it goes after the template. */
    public void setResources(ResourceBundle messages) {
        resources = messages;
        refresh();
    }

    public ObjectProperty<@Nullable Object> modelProperty() {
        return model;
    }

    public @Nullable Object getModel() {
        return model.get();
    }

    public ObjectProperty<@Nullable List<?>> itemsProperty() {
        return items;
    }

    public @Nullable List<?> getItems() {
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

    private void refresh() {
        List<?> several = items.get();
        if (resources != null) {
            show(several == null ? Stream.ofNullable(model.get()).toList() : several, resources);
        }
    }

    private void show(List<?> models, ResourceBundle messages) {
        var used = new HashMap<String, List<View>>();
        var nodes = new ArrayList<Node>();
        for (Object each : models) {
            String name = template.isEmpty() && each instanceof Templated own ? own.template() : template;
            View view = take(name, each).orElseGet(() -> new View(each, Fxml.load(name, each, messages)));
            used.computeIfAbsent(name, absent -> new ArrayList<>()).add(view);
            nodes.add(view.node());
        }
        viewsByTemplate.putAll(used);
        // A view that stays is never taken out, since it would lose the focus.
        List<Node> shown = pane.getChildren();
        shown.retainAll(new HashSet<>(nodes));
        for (int index = 0; index < nodes.size(); index++) {
            if (index == shown.size() || !shown.get(index).equals(nodes.get(index))) {
                shown.remove(nodes.get(index));
                shown.add(index, nodes.get(index));
            }
        }
        takeRoom(!models.isEmpty() || items.get() != null);
    }

    private Optional<View> take(String name, Object wanted) {
        List<View> cached = viewsByTemplate.getOrDefault(name, List.of());
        Optional<View> found =
                cached.stream().filter(view -> view.model().equals(wanted)).findFirst();
        found.ifPresent(cached::remove);
        return found;
    }

    // The FXML may have bound either to a condition of its own.
    private void takeRoom(boolean filled) {
        Stream.of(visibleProperty(), managedProperty())
                .filter(shown -> !shown.isBound())
                .forEach(shown -> shown.set(filled));
    }
}
