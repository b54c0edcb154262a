package hunch.web.browser;

import org.teavm.jso.JSBody;

public final class BrowserUnicode {
    private BrowserUnicode() {}

    public static String nfc(String text) {
        return normalize(text, "NFC");
    }

    public static String nfd(String text) {
        return normalize(text, "NFD");
    }

    public static String nfkc(String text) {
        return normalize(text, "NFKC");
    }

    public static String nfkd(String text) {
        return normalize(text, "NFKD");
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalize(String text, String form);
}
