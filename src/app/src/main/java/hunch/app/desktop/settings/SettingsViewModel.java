package hunch.app.desktop.settings;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Preferences;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Theme;

/** The settings. Each takes effect at once. */
public final class SettingsViewModel extends ViewModel {
    public SettingsViewModel(Services services, Navigator navigator) {
        super(services, navigator);
    }

    @Override
    public String title() {
        return words.text("settings.title");
    }

    public Preferences preferences() {
        return services.preferences();
    }

    public String name(Theme theme) {
        return words.name("settings.themes", theme);
    }
}
