package hunch.app.model;

import java.util.Locale;

/** A language that Hunch speaks. */
public enum Language {
    EN,
    ES,
    DE;

    public Locale locale() {
        return Locale.forLanguageTag(Stored.name(this));
    }
}
