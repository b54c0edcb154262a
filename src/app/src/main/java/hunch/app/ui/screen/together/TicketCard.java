package hunch.app.ui.screen.together;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One person's ticket in a shared draw, with their tally. */
public final class TicketCard {
    /** What the card shows. {@code drawn} holds the balls that have landed. */
    public record Shown(List<Integer> numbers, List<Integer> drawn, boolean active, String tally) {
        public boolean isActive() {
            return active;
        }

        public String getTally() {
            return tally;
        }

        public String getMatches() {
            return drawn.isEmpty() ? "" : Integer.toString(matches());
        }

        int matches() {
            return (int) numbers.stream().filter(drawn::contains).count();
        }
    }

    private final String name;
    private final ObjectProperty<Shown> shown = new SimpleObjectProperty<>(new Shown(List.of(), List.of(), false, ""));

    TicketCard(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }

    public ObservableValue<Shown> shownProperty() {
        return shown;
    }

    public Shown getShown() {
        return shown.get();
    }

    void show(Shown next) {
        shown.set(next);
    }
}
