package hunch.web;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Hints;
import hunch.app.messages.Messages;
import hunch.app.messages.ResultMessages;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.screen.round.CoachStrip;
import hunch.app.ui.screen.round.Speech;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** One round: the host, the board, the entry and, at the end, the result. */
final class RoundView {
    private final Messages messages;
    private final Assignment assignment;
    private final GuessMessages game;
    private final BoardView board;
    private @Nullable PupilWork work;
    private Hints hints;
    private int index;
    private int ruledOutPick;
    private OptionalInt hinted = OptionalInt.empty();

    RoundView(Messages messages, Assignment assignment, Consumer<PupilWork> goOn) {
        this.messages = messages;
        this.assignment = assignment;
        game = messages.about(assignment.rules());
        hints = new Hints(messages);
        board = new BoardView(messages, assignment, this::pick);
        Dom.text("caption", messages.name("round.opponent", assignment.rules().host()) + " · " + game.range());
        HTMLInputElement entry = Dom.input("entry");
        entry.setAttribute("placeholder", game.text("round.prompt"));
        entry.setAttribute("aria-label", game.text("round.prompt"));
        // A phone's number pad has no minus.
        if (assignment.rules().scale() instanceof Scale.Numbers numbers && numbers.from() >= 0) {
            entry.setAttribute("inputmode", "numeric");
        }
        entry.addEventListener("input", typed -> preview());
        Dom.onEnter("entry", this::guessTyped);
        Dom.onClick("guess", this::guessTyped);
        Dom.onClick("anyway", () -> play(() -> ruledOutPick));
        Dom.onClick("hint", this::hint);
        Dom.onClick("onward", () -> goOn.accept(work()));
        Dom.show("hint", assignment.help());
    }

    void show(PupilWork shown) {
        work = shown;
        index = shown.next();
        hints = new Hints(messages);
        refresh();
        // On a touch screen the keyboard would cover the tiles.
        if (!isTouch() || !board.hasTiles(round())) {
            Dom.get("entry").focus();
        }
    }

    private void guessTyped() {
        play(() -> assignment.rules().scale().parse(Dom.input("entry").getValue()));
    }

    private void pick(int position) {
        Optional<String> whyOut = round().clueFor(position).isPresent()
                ? Optional.empty()
                : new CoachReasons(messages, round()).ruledOut(position);
        if (whyOut.isPresent()) {
            ruledOutPick = position;
            note(messages.text("round.noCost", whyOut.get()), false);
            Dom.show("anyway", true);
        } else {
            play(() -> position);
        }
    }

    private void play(IntSupplier position) {
        try {
            if (!work().catchUp()) {
                work().guess(index, position.getAsInt());
            }
            refresh();
        } catch (RefusedException refused) {
            note(
                    refused.refusal() instanceof Refusal.Empty
                            ? game.text("round.empty")
                            : messages.problems().of(refused.refusal()),
                    true);
            Dom.input("entry").select();
        }
    }

    private void hint() {
        if (work().catchUp()) {
            refresh();
        } else {
            work().hint(index);
            Hints.Hint hint = hints.next(round());
            hinted = hint.position();
            note(hint.text(), false);
            board.show(round(), work().pupil(), hinted, hinted);
        }
    }

    private void preview() {
        if (assignment.help() && !(assignment.rules().scale() instanceof WordScale)) {
            board.show(round(), work().pupil(), hinted, typedValue());
        }
    }

    private OptionalInt typedValue() {
        try {
            int typed = assignment.rules().scale().parse(Dom.input("entry").getValue());
            return round().clueFor(typed).isEmpty() ? OptionalInt.of(typed) : OptionalInt.empty();
        } catch (RefusedException unfinished) {
            return OptionalInt.empty();
        }
    }

    private void refresh() {
        Round round = round();
        HostSpeech host = new Speech(messages, round, assignment.help(), index).under("");
        Dom.drawFace("face", host.host(), host.mood());
        Dom.text("clue", host.headline());
        Dom.text("voice", host.line());
        CardFace card = Speech.card(messages, round);
        Dom.text("card", card.text());
        Dom.get("card").setClassName(Dom.style(card.side()) + (card.text().length() > 2 ? " long" : ""));
        Dom.text("left", messages.text("round.guessesLeft", round.guessesLeft()));
        HTMLElement balloons = Dom.emptied("balloons");
        for (int guess = 0; guess < round.rules().guesses(); guess++) {
            Dom.add(balloons, "i", guess < round.guessesLeft() ? "" : "spent", "");
        }
        Dom.get("round").setClassName(Dom.style(round.status()));
        hinted = OptionalInt.empty();
        board.show(round, work().pupil(), hinted, hinted);
        Dom.input("entry").setValue("");
        note(remark(round), false);
        Dom.show("controls", !round.isOver());
        Dom.show("result", round.isOver());
        if (round.isOver()) {
            showResult();
        }
    }

    private String remark(Round round) {
        if (!work().isKept() && index == 0 && round.turns().size() == 1) {
            return messages.text("page.notKept");
        }
        return assignment.help() && !round.isOver()
                ? new CoachStrip(messages, round).remark().orElse("")
                : "";
    }

    private void showResult() {
        var result = new ResultMessages(messages, work().attempt(index));
        boolean last = index + 1 == assignment.rounds();
        // Without help, the advice on one round would teach the next.
        boolean coached = assignment.help() || last;
        Dom.drawMedal(Dom.emptied("medal"), result.medal());
        Dom.text("headline", result.headline());
        Dom.text("sentence", result.medalName() + "." + (coached ? " " + result.sentence() : ""));
        Dom.text("advice", result.meaning().orElse(coached ? result.nextMedal() : ""));
        Dom.text("onward", messages.text(last ? "result.handIn" : "result.nextRound"));
        Dom.get("onward").focus();
    }

    private static void note(String text, boolean problem) {
        Dom.text("note", text);
        Dom.get("note").setClassName(problem ? "problem" : "");
        Dom.show("anyway", false);
    }

    private Round round() {
        return work().attempt(index).round();
    }

    private PupilWork work() {
        return Objects.requireNonNull(work);
    }

    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    private static native boolean isTouch();
}
