package hunch.app.desktop.settings;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Flag;
import hunch.app.desktop.base.LiveSettings;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.sound.Sounds;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.text.Words;
import java.util.List;
import java.util.Locale;

/** The settings. Each takes effect at once. */
public final class SettingsViewModel extends ViewModel {
    private final Choice<Spoken> language;
    private final Choice<Theme> theme;
    private final Choice<TextSize> textSize;
    private final Flag sound;
    private final Flag reducedMotion;
    private final Flag coach;

    public SettingsViewModel(Stagehand context, LiveSettings settings) {
        super(context);
        language = Choice.of(Spoken.all(), this::name, settings.of(Spoken.SETTING));
        theme = Choice.of(
                List.of(Theme.values()), option -> words.name("settings.themes", option), settings.of(Setting.THEME));
        textSize = Choice.of(
                List.of(TextSize.values()),
                option -> words.name("settings.sizes", option),
                settings.of(TextSize.SETTING));
        sound = settings.flag(Sounds.ON);
        reducedMotion = settings.flag(Setting.REDUCED_MOTION);
        coach = settings.flag(Setting.COACH);
    }

    @Override
    public String getTitle() {
        return words.text("settings.title");
    }

    public Choice<Spoken> getLanguage() {
        return language;
    }

    public Choice<Theme> getTheme() {
        return theme;
    }

    public Choice<TextSize> getTextSize() {
        return textSize;
    }

    public Flag getSound() {
        return sound;
    }

    public Flag getReducedMotion() {
        return reducedMotion;
    }

    public Flag getCoach() {
        return coach;
    }

    // Each language by its own name, so that a player can find theirs from any other.
    private String name(Spoken option) {
        return option.language()
                .map(spoken -> new Words(spoken, Locale.ROOT).text("common.language"))
                .orElseGet(() -> words.text("settings.themes.system"));
    }
}
