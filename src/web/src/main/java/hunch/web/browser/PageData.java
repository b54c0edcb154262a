package hunch.web.browser;

import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** What Hunch wrote into the page when it saved it. */
public final class PageData {
    private PageData() {}

    /** Empty if the page has no such field. */
    public static String field(String name) {
        HTMLElement meta = HTMLDocument.current().querySelector("meta[name=hunch-" + name + "]");
        return meta == null ? "" : meta.getAttribute("content");
    }
}
