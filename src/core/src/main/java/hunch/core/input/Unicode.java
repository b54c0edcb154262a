package hunch.core.input;

import java.text.Normalizer;

/** Unicode normalization. The core uses {@link Normalizer} only here, so that a web page can swap in the browser's. */
public final class Unicode {
    private Unicode() {}

    public static String nfc(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    public static String nfd(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    public static String nfkc(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    public static String nfkd(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD);
    }
}
