package hunch.web.browser;

import java.util.Locale;
import org.teavm.jso.JSBody;

/** Writes numbers as the page's language does. */
public class BrowserNumberFormat {
    public static BrowserNumberFormat getInstance(Locale locale) {
        return new BrowserNumberFormat();
    }

    public final String format(Object number) {
        return local(((Number) number).doubleValue());
    }

    public final String format(long number) {
        return local((double) number);
    }

    @JSBody(params = "number", script = "return number.toLocaleString(document.documentElement.lang);")
    private static native String local(double number);
}
