package hunch.app.ui.screen.settings;

import hunch.app.messages.Messages;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.LiveSettings;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.sound.Sounds;
import java.util.List;
import java.util.Locale;

/** The settings. Each takes effect at once. */
public final class SettingsViewModel extends ViewModel {
    private final Choice<LanguageChoice> language;
    private final Choice<Theme> theme;
    private final Choice<TextSize> textSize;
    private final Flag sound;
    private final Flag reducedMotion;
    private final Flag coach;

    public SettingsViewModel(ViewContext context, LiveSettings settings) {
        super(context);
        language = Choice.of(LanguageChoice.all(), this::name, settings.of(LanguageChoice.SETTING));
        theme = Choice.of(
                List.of(Theme.values()),
                option -> messages.name("settings.themes", option),
                settings.of(Setting.THEME));
        textSize = Choice.of(
                List.of(TextSize.values()),
                option -> messages.name("settings.sizes", option),
                settings.of(TextSize.SETTING));
        sound = settings.flag(Sounds.ON);
        reducedMotion = settings.flag(Setting.REDUCED_MOTION);
        coach = settings.flag(Setting.COACH);
    }

    @Override
    public String getTitle() {
        return messages.text("settings.title");
    }

    public Choice<LanguageChoice> getLanguage() {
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
    private String name(LanguageChoice option) {
        return option.language()
                .map(spoken -> new Messages(spoken, Locale.ROOT).text("common.language"))
                .orElseGet(() -> messages.text("settings.themes.system"));
    }
}
