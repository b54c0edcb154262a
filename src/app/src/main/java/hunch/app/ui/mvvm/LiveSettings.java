package hunch.app.ui.mvvm;

import hunch.app.model.Setting;
import hunch.app.service.settings.Preferences;
import java.util.IdentityHashMap;
import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;

/** The settings that take effect at once, as properties that save themselves. */
public final class LiveSettings {
    private final Preferences preferences;
    // By identity: the first hashCode of a record is slow, and this is on the way to the first frame.
    private final IdentityHashMap<Setting<?>, Property<?>> properties = new IdentityHashMap<>();

    public LiveSettings(Preferences preferences) {
        this.preferences = preferences;
    }

    @SuppressWarnings("unchecked") // Each is stored under a setting of its own type.
    public <T> Property<T> of(Setting<T> setting) {
        return (Property<T>) properties.computeIfAbsent(setting, absent -> {
            var property = new SimpleObjectProperty<>(preferences.get(setting));
            property.subscribe((before, now) -> preferences.set(setting, now));
            return property;
        });
    }

    /** Reads each afresh, as when another player takes over. */
    public void reload() {
        List.copyOf(properties.keySet()).forEach(this::reload);
    }

    private <T> void reload(Setting<T> setting) {
        of(setting).setValue(preferences.get(setting));
    }

    public Flag flag(Setting<Boolean> setting) {
        return Flag.of(of(setting));
    }
}
