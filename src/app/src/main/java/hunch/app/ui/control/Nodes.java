package hunch.app.ui.control;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Helpers for style classes, pseudo-classes and properties of nodes. */
public final class Nodes {
    private Nodes() {}

    public static void show(boolean shown, Node... nodes) {
        for (Node node : nodes) {
            node.setVisible(shown);
            node.setManaged(shown);
        }
    }

    public static void setState(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Turns on the pseudo-class of this constant, such as :too-low, and turns off those of the others. */
    public static void setState(Node node, Enum<?> state) {
        for (Enum<?> other : state.getDeclaringClass().getEnumConstants()) {
            setState(node, pseudoClass(other), other.equals(state));
        }
    }

    /** A property whose value is the node's pseudo-class: TOO_LOW gives :too-low, and a boolean :true or :false. */
    public static ObjectProperty<Object> stateOf(Node node) {
        var state = new SimpleObjectProperty<>();
        state.subscribe((was, now) -> {
            setState(node, pseudoClass(was), false);
            setState(node, pseudoClass(now), true);
        });
        return state;
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Adds or removes nodes at the end until there are so many, and keeps the rest. */
    public static void keepCount(ObservableList<Node> nodes, int count, Supplier<Node> another) {
        while (nodes.size() < count) {
            nodes.add(another.get());
        }
        nodes.remove(count, nodes.size());
    }

    /** The address of a file in css/. */
    public static String sheet(String name) {
        return Objects.requireNonNull(Nodes.class.getResource("/css/" + name + ".css"))
                .toExternalForm();
    }

    /** Passes on each new value of a property, unless it is null. */
    public static <T> void whenSet(ObservableValue<@Nullable T> property, Consumer<T> use) {
        property.subscribe((was, now) -> Optional.ofNullable(now).ifPresent(use));
    }

    /** For a property that FXML sets once, after the control has been made. */
    public static <T> void once(ObservableValue<T> property, Consumer<T> use) {
        property.subscribe((was, now) -> {
            if (was == null) {
                use.accept(now);
            }
        });
    }

    private static String pseudoClass(@Nullable Object state) {
        return String.valueOf(state).toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
