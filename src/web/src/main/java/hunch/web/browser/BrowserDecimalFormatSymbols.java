package hunch.web.browser;

import java.util.Locale;

public final class BrowserDecimalFormatSymbols {
    public static BrowserDecimalFormatSymbols getInstance(Locale locale) {
        return new BrowserDecimalFormatSymbols();
    }

    public char getZeroDigit() {
        return '0';
    }
}
