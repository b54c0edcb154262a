package hunch.app.desktop.round;

import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;

/** What the board shows of each value, whether as tiles or as a number line. */
public final class BoardViewModel {
    /** Which way a value lies from the guess that is being previewed. */
    public enum Side {
        UNSPLIT,
        BELOW,
        ABOVE,
        HINTED
    }

    /** One value as a tile. */
    public record Face(String value, Mark mark, String caption, String spoken) {}

    private static final int MOST_TILES = 100;

    private final Words words;
    private final GuessWords game;
    private final ObservableValue<Round> round;
    private final CoachViewModel coach;

    BoardViewModel(Words words, ObservableValue<Round> round, CoachViewModel coach) {
        this.words = words;
        this.game = words.about(round.getValue().rules());
        this.round = round;
        this.coach = coach;
    }

    public int size() {
        return round.getValue().rules().scale().size();
    }

    public boolean fitsTiles() {
        return size() <= MOST_TILES;
    }

    public String value(int position) {
        return game.value(position);
    }

    public Face face(int position) {
        Mark mark = Mark.of(round.getValue(), position);
        String value = value(position);
        String state = switch (mark) {
            case TOO_LOW -> game.text("tile.low");
            case TOO_HIGH -> game.text("tile.high");
            case OPEN -> words.text("tile.open");
            case OUT -> words.text("tile.out");
            case DOUBTED -> words.text("tile.doubted");
            case RIGHT -> words.text("tile.right");
            case MISSED -> words.text("tile.missed");
            case LIE -> words.text("tile.lie");
        };
        return new Face(
                value,
                mark,
                mark == Mark.OPEN || mark == Mark.OUT ? "" : state,
                words.text("common.about", value, state));
    }

    public Side side(int position) {
        if (coach.hinted().getValue().equals(OptionalInt.of(position))) {
            return Side.HINTED;
        }
        int pointed = coach.previewed().orElse(position);
        if (pointed == position || round.getValue().candidates().standing(position) == Candidates.Standing.OUT) {
            return Side.UNSPLIT;
        }
        return position < pointed ? Side.BELOW : Side.ABOVE;
    }

    /** The part of a number line that is still worth showing. */
    public Span window() {
        Round now = round.getValue();
        return (now.status() == Round.Status.WON ? now.before(now.turns().size() - 1) : now)
                .candidates()
                .span();
    }

    /** The values to label along a number line: its ends, its middle and the quarters. */
    public List<Integer> ticks() {
        Span window = window();
        return IntStream.rangeClosed(0, 4)
                .mapToObj(quarter -> window.first() + (window.size() - 1) * quarter / 4)
                .distinct()
                .toList();
    }

    /** The guess that bounds the number line from below or from above or, until there is one, that end of the range. */
    public Face bound(boolean below) {
        int guess = below ? window().first() - 1 : window().last() + 1;
        if (round.getValue().clueFor(guess).isPresent()) {
            return face(guess);
        }
        String end = value(below ? window().first() : window().last());
        String caption = words.text(below ? "tile.lowest" : "tile.highest");
        return new Face(end, Mark.OPEN, caption, words.text("common.about", end, caption));
    }

    /** What stands between the bounds: the answer once it is known, else the value pointed at. */
    public Face centre() {
        if (round.getValue().isOver()) {
            return face(round.getValue().answer());
        }
        String value = coach.pointed().getValue().stream()
                .mapToObj(this::value)
                .findFirst()
                .orElse("?");
        return new Face(value, Mark.OPEN, "", value);
    }
}
