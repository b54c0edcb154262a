package hunch.app.service.settings;

import hunch.app.model.Setting;
import hunch.app.store.Settings;

/** What is remembered of the player's choices. A change counts at once and is written in the background. */
public final class Preferences {
    private final Settings settings;

    public Preferences(Settings settings) {
        this.settings = settings;
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public <T> void set(Setting<T> setting, T value) {
        settings.set(setting, value);
    }
}
