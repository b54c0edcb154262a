package hunch.web;

import hunch.app.ui.art.Artwork;
import hunch.app.ui.art.Layer;
import hunch.app.ui.art.Mood;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.Element;

/** The few operations that the views need. Text only ever goes in as text. */
final class Dom {
    private static final String SVG = "http://www.w3.org/2000/svg";

    private Dom() {}

    static HTMLElement get(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    static HTMLInputElement input(String id) {
        return (HTMLInputElement) get(id);
    }

    static void text(String id, String text) {
        get(id).setTextContent(text);
    }

    static void show(String id, boolean shown) {
        get(id).setHidden(!shown);
    }

    static HTMLElement emptied(String id) {
        text(id, "");
        return get(id);
    }

    static HTMLElement add(HTMLElement parent, String tag, String styleClass, String text) {
        HTMLElement child = HTMLDocument.current().createElement(tag);
        child.setClassName(styleClass);
        child.setTextContent(text);
        parent.appendChild(child);
        return child;
    }

    static void draw(HTMLElement parent, String styleClass, String viewBox, List<Layer> layers) {
        Element drawing = HTMLDocument.current().createElementNS(SVG, "svg");
        drawing.setAttribute("class", styleClass);
        drawing.setAttribute("viewBox", viewBox);
        drawing.setAttribute("aria-hidden", "true");
        for (Layer layer : layers) {
            Element path = HTMLDocument.current().createElementNS(SVG, "path");
            path.setAttribute("class", layer.styleClass());
            path.setAttribute("d", layer.path());
            drawing.appendChild(path);
        }
        parent.appendChild(drawing);
    }

    static void drawFace(String id, Host host, Mood mood) {
        draw(emptied(id), "host-" + style(host), "-52 -2 104 104", Artwork.face(host, mood));
    }

    static void drawMedal(HTMLElement parent, Medal medal) {
        draw(parent, "medal " + style(medal), "-42 0 84 108", Artwork.medal(medal));
    }

    static void onClick(String id, Runnable action) {
        get(id).addEventListener("click", click -> action.run());
    }

    // Not by a form, which a sandboxed frame will not submit.
    static void onEnter(String id, Runnable action) {
        get(id).addEventListener("keydown", (KeyboardEvent key) -> {
            if ("Enter".equals(key.getKey()) && !isComposing(key)) {
                key.preventDefault();
                action.run();
            }
        });
    }

    static String style(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @JSBody(params = "key", script = "return key.isComposing;")
    private static native boolean isComposing(KeyboardEvent key);
}
