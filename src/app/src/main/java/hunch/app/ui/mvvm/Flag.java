package hunch.app.ui.mvvm;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;

/** Something that the player switches on and off. */
public final class Flag {
    private final BooleanProperty on;

    public Flag(boolean first) {
        on = new SimpleBooleanProperty(first);
    }

    /** Stays in step with a property. It is bound weakly, so the property may outlive the screen. */
    public static Flag of(Property<Boolean> source) {
        var flag = new Flag(source.getValue());
        flag.on.bindBidirectional(source);
        return flag;
    }

    public BooleanProperty onProperty() {
        return on;
    }

    public boolean isOn() {
        return on.get();
    }

    public void setOn(boolean now) {
        on.set(now);
    }

    public void toggle() {
        on.set(!on.get());
    }
}
