package hunch.web.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;

final class BrowserDataFiles {
    private BrowserDataFiles() {}

    /** Unpacked by loader.js. */
    @JSByRef
    @JSBody(script = "return window.hunchDictionary;")
    static native byte[] dictionary();

    static String meanings() {
        return PageData.field("meanings");
    }
}
