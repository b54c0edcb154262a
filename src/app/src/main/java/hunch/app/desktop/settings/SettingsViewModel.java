package hunch.app.desktop.settings;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Flag;
import hunch.app.desktop.base.LiveSettings;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import java.util.List;

/** The settings. Each takes effect at once. */
public final class SettingsViewModel extends ViewModel {
    private final Choice<Theme> theme;
    private final Flag reducedMotion;
    private final Flag coach;

    public SettingsViewModel(Stagehand context, LiveSettings settings) {
        super(context);
        theme = Choice.of(
                List.of(Theme.values()), option -> words.name("settings.themes", option), settings.of(Setting.THEME));
        reducedMotion = settings.flag(Setting.REDUCED_MOTION);
        coach = settings.flag(Setting.COACH);
    }

    @Override
    public String getTitle() {
        return words.text("settings.title");
    }

    public Choice<Theme> getTheme() {
        return theme;
    }

    public Flag getReducedMotion() {
        return reducedMotion;
    }

    public Flag getCoach() {
        return coach;
    }
}
