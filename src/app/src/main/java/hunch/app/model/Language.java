package hunch.app.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A language that Hunch speaks: English, and each that has a folder of messages named after its two letters. */
public record Language(String id) {
    public static final Language EN = new Language("en");

    private static final String MESSAGES = "/hunch/app/messages/";

    /** English first. */
    public static List<Language> all() {
        return Stream.concat(Stream.of(EN), Stream.of(Locale.getISOLanguages()).flatMap(id -> of(id).stream()))
                .distinct()
                .toList();
    }

    public static Optional<Language> of(String id) {
        boolean spoken = id.equals(EN.id)
                || (id.matches("[a-z]{2}") && Language.class.getResource(new Language(id).file("common")) != null);
        return spoken ? Optional.of(new Language(id)) : Optional.empty();
    }

    public Locale locale() {
        return Locale.forLanguageTag(id);
    }

    /** The resource that holds one feature's messages in this language. */
    public String file(String feature) {
        return MESSAGES + id + "/" + feature + ".properties";
    }
}
