package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One of a few options, of which some may not be on offer for now. */
public final class Choice<T> {
    private final List<T> options;
    private final Function<T, String> label;
    private final ObjectProperty<T> value;
    private final ObjectProperty<Predicate<T>> offered = new SimpleObjectProperty<>(option -> true);
    private ToIntFunction<T> group = option -> 0;

    public Choice(List<T> options, Function<T, String> label, T first) {
        this.options = List.copyOf(options);
        this.label = label;
        this.value = new SimpleObjectProperty<>(first);
    }

    /** Every constant of an enum, each labelled by its message in a family such as "lab.tab". */
    public static <E extends Enum<E>> Choice<E> ofEnum(Messages messages, String family, E first) {
        return new Choice<>(
                List.of(first.getDeclaringClass().getEnumConstants()), each -> messages.name(family, each), first);
    }

    /** Stays in step with a property. It is bound weakly, so the property may outlive the screen. */
    public static <T> Choice<T> of(List<T> options, Function<T, String> label, Property<T> source) {
        var choice = new Choice<>(options, label, source.getValue());
        choice.value.bindBidirectional(source);
        return choice;
    }

    /** A list that drops down draws a line wherever the group changes. */
    public Choice<T> groupedBy(ToIntFunction<T> groups) {
        group = groups;
        return this;
    }

    public boolean startsGroup(int index) {
        return index > 0 && group.applyAsInt(options.get(index)) != group.applyAsInt(options.get(index - 1));
    }

    public List<T> options() {
        return options;
    }

    public String label(T option) {
        return label.apply(option);
    }

    public ObjectProperty<T> valueProperty() {
        return value;
    }

    public T getValue() {
        return value.get();
    }

    public void setValue(T option) {
        value.set(option);
    }

    public ObservableValue<Predicate<T>> offered() {
        return offered;
    }

    public void offerOnly(Predicate<T> possible) {
        offered.set(possible);
    }
}
