package hunch.app.desktop.base;

import hunch.app.model.Setting;
import hunch.app.play.Preferences;
import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;

/** The settings that take effect at once and are the same for every player, as properties that save themselves. */
public final class LiveSettings {
    private final Preferences preferences;
    private final Map<Setting<?>, Property<?>> properties = new HashMap<>();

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

    public Flag flag(Setting<Boolean> setting) {
        return Flag.of(of(setting));
    }
}
