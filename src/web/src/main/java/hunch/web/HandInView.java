package hunch.web;

import hunch.app.messages.Messages;
import hunch.app.messages.ResultMessages;
import hunch.core.challenge.HandIn;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** The end: each round's medal, and the line to copy or save. */
final class HandInView {
    @JSFunctor
    interface Callback extends JSObject {
        void run();
    }

    private final Messages messages;
    private String name = "";

    HandInView(Messages messages) {
        this.messages = messages;
        Dom.onClick("copy", () -> copy(Dom.get("line"), () -> say("page.copied"), () -> say("page.copyByHand")));
        Dom.onClick("save", () -> {
            download(messages.text("handIn.file", name), Dom.get("line").getTextContent() + "\n");
            say("page.saved");
        });
    }

    void show(PupilWork work) {
        HandIn handIn = work.handIn();
        name = work.pupil().text();
        Dom.text("done", messages.text("handIn.heading", name));
        Dom.text("line", handIn.line());
        Dom.text("lineNote", "");
        HTMLElement medals = Dom.emptied("medals");
        for (int index = 0; index < handIn.rounds().size(); index++) {
            var result = new ResultMessages(messages, work.attempt(index));
            HTMLElement item = Dom.add(medals, "li", "", "");
            Dom.drawMedal(item, result.medal());
            Dom.add(item, "small", "", result.medalName());
        }
        Dom.get("copy").focus();
    }

    private void say(String key) {
        Dom.text("lineNote", messages.text(key));
    }

    // Selected first, so that it can be copied by hand where a frame or plain HTTP has no clipboard.
    @JSBody(
            params = {"line", "copied", "refused"},
            script = """
            getSelection().selectAllChildren(line);
            Promise.resolve().then(function () { return navigator.clipboard.writeText(line.textContent); }).then(copied, refused);
            """)
    private static native void copy(HTMLElement line, Callback copied, Callback refused);

    @JSBody(
            params = {"name", "text"},
            script = """
            var link = document.createElement('a');
            link.href = URL.createObjectURL(new Blob([text], {type: 'text/plain;charset=utf-8'}));
            link.download = name;
            link.click();
            """)
    private static native void download(String name, String text);
}
