package hunch.web;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.board.TileState;
import hunch.app.ui.screen.round.CoachStrip;
import hunch.app.ui.screen.word.WordRange;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import hunch.core.guess.WordScale;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** What is known of the secret: as tiles or, where there are too many values, as the two guesses around it. */
final class BoardView {
    private static final int MOST_IN_A_ROW = 26;

    private final Messages messages;
    private final Assignment assignment;
    private final GuessMessages game;
    private final IntConsumer pick;

    BoardView(Messages messages, Assignment assignment, IntConsumer pick) {
        this.messages = messages;
        this.assignment = assignment;
        this.pick = pick;
        game = messages.about(assignment.rules());
    }

    boolean hasTiles(Round round) {
        return !isWord() && !BoardState.of(messages, round).isLine();
    }

    void show(Round round, PlayerName pupil, OptionalInt ringed, OptionalInt split) {
        HTMLElement board = Dom.emptied("board");
        if (isWord()) {
            showWords(board, round, pupil);
            return;
        }
        BoardState state = BoardState.of(messages, round).splitAt(split);
        state.tiles()
                .ifPresentOrElse(
                        span -> showTiles(board, state, span, ringed, round.isOver()), () -> showRange(board, round));
        String strip = "";
        if (assignment.help() && !round.isOver()) {
            var coach = new CoachStrip(messages, round);
            strip = coach.situation(state) + (coach.outlook().isEmpty() ? "" : " · " + coach.outlook());
        }
        Dom.text("strip", strip);
    }

    private void showTiles(HTMLElement board, BoardState state, Span span, OptionalInt ringed, boolean over) {
        int longest = Math.max(
                game.value(span.first()).length(), game.value(span.last()).length());
        HTMLElement tiles =
                Dom.add(board, "div", span.size() <= MOST_IN_A_ROW && longest <= 2 ? "tiles few" : "tiles", "");
        tiles.getStyle().setProperty("--digits", String.valueOf(Math.max(2, longest)));
        for (int at = span.first(); at <= span.last(); at++) {
            int position = at;
            TileState mark = state.tileState(position);
            HTMLElement tile = Dom.add(
                    tiles,
                    "button",
                    Dom.style(mark) + (ringed.orElse(-1) == position ? " ringed" : ""),
                    game.value(position));
            tile.setAttribute("aria-label", game.value(position) + ", " + state.caption(mark));
            // The keyboard has the entry, and need not pass a hundred tiles to reach it.
            tile.setTabIndex(-1);
            if (over) {
                tile.setAttribute("disabled", "");
            }
            tile.addEventListener("click", click -> pick.accept(position));
        }
    }

    private void showRange(HTMLElement board, Round round) {
        Span left = round.candidates().span();
        HTMLElement range = Dom.add(board, "div", "range", "");
        addSide(range, "end", messages.text("page.from"), game.value(left.first()), "");
        addSide(range, "secret", "", round.isOver() ? game.value(round.answer()) : "?", "");
        addSide(range, "end", messages.text("page.to"), game.value(left.last()), "");
        if (assignment.help() && !round.isOver()) {
            Dom.add(board, "button", "middle", messages.text("line.middle")).addEventListener("click", click -> {
                Dom.input("entry").setValue(game.value(left.first() + (left.size() - 1) / 2));
                Dom.get("entry").focus();
            });
        }
    }

    private void showWords(HTMLElement board, Round round, PlayerName pupil) {
        var words = new WordRange(messages, round);
        HTMLElement range = Dom.add(board, "div", "range", "");
        addSide(range, words.getBefore());
        addSide(range, "secret", words.getCaption(), words.getSecret(), "");
        addSide(range, words.getAfter());
        if (!assignment.hasCode()) {
            HTMLElement list = Dom.add(board, "ul", "words", "");
            list.setAttribute("aria-label", messages.text("page.words"));
            assignment.shuffledWords(pupil).forEach(word -> Dom.add(list, "li", "", word));
        }
        Dom.text("strip", words.getLeft());
    }

    private static void addSide(HTMLElement range, WordRange.Side side) {
        Clue clue = side.getClue();
        addSide(range, clue == null ? "end" : Dom.style(clue), side.getCaption(), side.getNearest(), side.getEarlier());
    }

    private static void addSide(HTMLElement range, String styleClass, String caption, String value, String below) {
        HTMLElement side = Dom.add(range, "p", styleClass, "");
        Dom.add(side, "small", "", caption);
        Dom.add(side, "b", "", value);
        Dom.add(side, "small", "", below);
    }

    private boolean isWord() {
        return assignment.rules().scale() instanceof WordScale;
    }
}
