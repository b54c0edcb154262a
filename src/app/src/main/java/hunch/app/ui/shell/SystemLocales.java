package hunch.app.ui.shell;

import java.util.Locale;

/** The system's language, and its way of writing numbers, which may be another country's. */
public record SystemLocales(Locale display, Locale format) {
    public static SystemLocales current() {
        return new SystemLocales(Locale.getDefault(Locale.Category.DISPLAY), Locale.getDefault(Locale.Category.FORMAT));
    }
}
