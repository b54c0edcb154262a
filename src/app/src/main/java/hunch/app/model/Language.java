package hunch.app.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** A language that Hunch speaks: English, and each that has a file of messages named after its two letters. */
public record Language(String id) {
    public static final Language EN = new Language("en");

    private static final String MESSAGES = "hunch.app.text.messages";

    /** English first. */
    public static List<Language> all() {
        return Stream.concat(Stream.of(EN), Stream.of(Locale.getISOLanguages()).flatMap(id -> of(id).stream()))
                .distinct()
                .toList();
    }

    public static Optional<Language> of(String id) {
        boolean spoken = id.equals(EN.id)
                || (id.matches("[a-z]{2}")
                        && Language.class.getResource("/" + MESSAGES.replace('.', '/') + "_" + id + ".properties")
                                != null);
        return spoken ? Optional.of(new Language(id)) : Optional.empty();
    }

    public Locale locale() {
        return Locale.forLanguageTag(id);
    }

    // English is the root, or a system in another of the languages would be taken as its fallback.
    public ResourceBundle messages() {
        return ResourceBundle.getBundle(MESSAGES, id.equals(EN.id) ? Locale.ROOT : locale());
    }
}
