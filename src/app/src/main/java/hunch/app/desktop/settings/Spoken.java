package hunch.app.desktop.settings;

import hunch.app.model.Language;
import hunch.app.model.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The player's choice of a language, which is none while Hunch follows the system. */
public record Spoken(Optional<Language> language) {
    private static final Spoken SYSTEM = new Spoken(Optional.empty());

    public static final Setting<Spoken> SETTING = new Setting<>(
            "language",
            SYSTEM,
            Spoken::of,
            spoken -> spoken.language.map(Language::id).orElse("system"));

    static List<Spoken> all() {
        return Stream.concat(
                        Stream.of(SYSTEM), Language.all().stream().map(language -> new Spoken(Optional.of(language))))
                .toList();
    }

    private static Spoken of(String id) {
        return new Spoken(Language.of(id));
    }

    /** The chosen language, or else the system's if Hunch speaks it, or else English. */
    public Language or(Locale system) {
        return language.or(() -> Language.of(system.getLanguage())).orElse(Language.EN);
    }
}
