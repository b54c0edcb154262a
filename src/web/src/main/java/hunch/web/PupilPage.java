package hunch.web;

import hunch.app.messages.Messages;
import hunch.app.model.Language;
import hunch.app.ui.art.Mood;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Alphabet;
import hunch.core.guess.WordList;
import hunch.core.input.RefusedException;
import hunch.web.browser.PageData;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The pupil's page: a name, the rounds, and the line to hand in. */
public final class PupilPage {
    private static final String PLAYING = "playing";

    private final Assignment assignment = readAssignment();
    private final Messages messages = new Messages(new Language(PageData.field("language")), Locale.ROOT);
    private final Storage saved = new Storage("localStorage", assignment);
    private final Storage tab = new Storage("sessionStorage", assignment);
    private final RoundView round = new RoundView(messages, assignment, this::goOn);
    private final HandInView handIn = new HandInView(messages);

    private PupilPage() {}

    public static void main(String[] args) {
        new PupilPage().open();
    }

    private static Assignment readAssignment() {
        return Assignment.withId(
                PageData.field("assignment"),
                Optional.of(PageData.field("words"))
                        .filter(words -> !words.isEmpty())
                        .map(words -> WordList.parse(words, Alphabet.valueOf(PageData.field("alphabet")))));
    }

    private void open() {
        HTMLElement body = HTMLDocument.current().getBody();
        body.setClassName("game-" + Dom.style(assignment.rules().scale().kind()));
        SlipGuard.watch(body);
        Dom.drawFace("greeter", assignment.rules().host(), Mood.CALM);
        Dom.onEnter("name", () -> begin(false));
        Dom.onClick("start", () -> begin(false));
        Dom.onClick("itIsMe", () -> begin(true));
        Dom.onClick("leave", this::askName);
        Dom.get("name").addEventListener("input", typed -> ask("", false));
        if (tab.get(PLAYING).isEmpty()) {
            askName();
        } else {
            goOn(new PupilWork(assignment, saved, PlayerName.of(tab.get(PLAYING))));
        }
        body.removeChild(Dom.get("noScript"));
    }

    private void askName() {
        tab.put(PLAYING, "");
        Dom.input("name").setValue("");
        Dom.text("progress", "");
        ask("", false);
        show("welcome");
        Dom.get("name").focus();
    }

    private void begin(boolean known) {
        try {
            var work = new PupilWork(
                    assignment, saved, PlayerName.of(Dom.input("name").getValue()));
            if (work.isBegun() && !known) {
                ask(messages.text("page.isThisYou", work.pupil().text()), true);
                Dom.get("itIsMe").focus();
            } else {
                tab.put(PLAYING, work.pupil().text());
                goOn(work);
            }
        } catch (RefusedException refused) {
            ask(messages.problems().of(refused.refusal()), false);
        }
    }

    private void goOn(PupilWork work) {
        boolean done = work.next() == assignment.rounds();
        String name = work.pupil().text();
        Dom.text(
                "progress",
                done ? name : name + " · " + messages.text("school.roundOf", work.next() + 1, assignment.rounds()));
        show(done ? "handIn" : "round");
        if (done) {
            handIn.show(work);
        } else {
            round.show(work);
        }
    }

    private static void ask(String note, boolean isItYou) {
        Dom.text("nameNote", note);
        Dom.show("itIsMe", isItYou);
    }

    private static void show(String screen) {
        List.of("welcome", "round", "handIn").forEach(each -> Dom.show(each, each.equals(screen)));
        Dom.show("leave", !screen.equals("welcome"));
    }
}
