package hunch.app.desktop.base;

import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.store.Settings;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;

/** The settings that take effect at once, as properties that save themselves. */
public final class Preferences {
    private final Property<Theme> theme;
    private final Property<Boolean> reducedMotion;
    private final Property<Boolean> coach;

    Preferences(Settings settings) {
        theme = saved(settings, Setting.THEME);
        reducedMotion = saved(settings, Setting.REDUCED_MOTION);
        coach = saved(settings, Setting.COACH);
    }

    public Property<Theme> theme() {
        return theme;
    }

    public Property<Boolean> reducedMotion() {
        return reducedMotion;
    }

    public Property<Boolean> coach() {
        return coach;
    }

    private static <T> Property<T> saved(Settings settings, Setting<T> setting) {
        var property = new SimpleObjectProperty<>(settings.get(setting));
        property.subscribe((before, now) -> settings.set(setting, now));
        return property;
    }
}
