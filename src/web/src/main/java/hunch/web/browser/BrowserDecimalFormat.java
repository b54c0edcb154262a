package hunch.web.browser;

public final class BrowserDecimalFormat extends BrowserNumberFormat {
    public BrowserDecimalFormat(String pattern, BrowserDecimalFormatSymbols symbols) {}
}
