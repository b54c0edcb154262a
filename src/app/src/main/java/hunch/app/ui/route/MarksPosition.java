package hunch.app.ui.route;

import hunch.core.challenge.HandIn;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The teacher's place in a table of marks. It travels in the route, so that Back from a review finds it again. */
public final class MarksPosition {
    /** The column that the table is sorted by, counted from 0. */
    public record Order(int column, boolean descending) {}

    private final ObjectProperty<Order> order = new SimpleObjectProperty<>(new Order(0, false));
    private final ObjectProperty<Optional<HandIn>> chosen = new SimpleObjectProperty<>(Optional.empty());

    public ObjectProperty<Order> orderProperty() {
        return order;
    }

    public ObjectProperty<Optional<HandIn>> chosenProperty() {
        return chosen;
    }
}
