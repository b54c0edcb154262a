package hunch.app.ui.screen.settings;

import hunch.app.model.Language;
import hunch.app.model.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The player's choice of a language, which is none while Hunch follows the system. */
public record LanguageChoice(Optional<Language> language) {
    private static final LanguageChoice SYSTEM = new LanguageChoice(Optional.empty());

    public static final Setting<LanguageChoice> SETTING = new Setting<>(
            "language",
            SYSTEM,
            LanguageChoice::of,
            spoken -> spoken.language.map(Language::id).orElse("system"));

    static List<LanguageChoice> all() {
        return Stream.concat(
                        Stream.of(SYSTEM),
                        Language.all().stream().map(language -> new LanguageChoice(Optional.of(language))))
                .toList();
    }

    private static LanguageChoice of(String id) {
        return new LanguageChoice(Language.of(id));
    }

    /** The chosen language, or else the system's if Hunch speaks it, or else English. */
    public Language or(Locale system) {
        return language.or(() -> Language.of(system.getLanguage())).orElse(Language.EN);
    }
}
