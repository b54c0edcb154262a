package hunch.web;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Makes a double tap or a held key count once, as in the window. */
final class SlipGuard {
    private static final int DOUBLE_CLICK_MILLIS = 600;

    private long guardedUntil;

    private SlipGuard() {}

    static void watch(HTMLElement page) {
        var guard = new SlipGuard();
        page.addEventListener("click", (MouseEvent click) -> guard.clicked(click), true);
        page.addEventListener(
                "keydown",
                (KeyboardEvent key) -> {
                    if (key.isRepeat()
                            && (key.getKey().length() == 1 || key.getKey().equals("Enter"))) {
                        drop(key);
                    }
                },
                true);
    }

    private void clicked(MouseEvent click) {
        long now = System.currentTimeMillis();
        if (isPointerOnButton(click)) {
            if (now < guardedUntil) {
                drop(click);
            } else {
                guardedUntil = now + DOUBLE_CLICK_MILLIS;
            }
        }
    }

    private static void drop(Event event) {
        event.preventDefault();
        event.stopPropagation();
    }

    @JSBody(params = "click", script = "return click.detail > 0 && !!click.target.closest('button');")
    private static native boolean isPointerOnButton(MouseEvent click);
}
