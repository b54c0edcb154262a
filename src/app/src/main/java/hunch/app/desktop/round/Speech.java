package hunch.app.desktop.round;

import hunch.app.desktop.art.Mood;
import hunch.app.desktop.board.Answers;
import hunch.app.desktop.board.Mark;
import hunch.app.text.CoachReasons;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.List;

/** What the opponent looks like and says at one point of a round: the plain clue first, then a line of its own. */
public final class Speech {
    private final Words words;
    private final GuessWords game;
    private final Round round;
    private final Moment moment;
    private final int variety;

    /** The variety picks among the lines. It must not come from the secret or the seed. */
    Speech(Words words, Round round, boolean help, int variety) {
        this.words = words;
        this.game = words.about(round.rules());
        this.round = round;
        this.moment = Moment.of(round, help);
        this.variety = variety;
    }

    public Host getHost() {
        return round.rules().host();
    }

    public Moment getMoment() {
        return moment;
    }

    public boolean isWon() {
        return moment == Moment.WON;
    }

    public Mood getMood() {
        return moment.mood(getHost());
    }

    public String getClue() {
        if (round.turns().isEmpty()) {
            return getHost() == Host.TRICKY ? game.text("round.unchosen", game.range()) : game.thinking();
        }
        Turn last = round.lastTurn().orElseThrow();
        String guess = game.value(last.guess());
        return switch (round.status()) {
            case PLAYING -> game.text(clueFamily(last.clue()), guess);
            case WON -> words.text("round.won") + " " + secret();
            case LOST -> words.text(moment == Moment.NEAR_MISS ? "round.close" : "round.lost", guess) + " " + secret();
        };
    }

    /** Which way the clue points, or {@link Mark#OPEN} where there is nothing to aim for. */
    public Mark getWay() {
        return round.isOver()
                ? Mark.OPEN
                : round.lastTurn().map(turn -> Mark.of(turn.clue())).orElse(Mark.OPEN);
    }

    public boolean isPointing() {
        return getWay() != Mark.OPEN;
    }

    /** Such as "Go higher". It is a question for as long as the answer may be the lie. */
    public String getAdvice() {
        if (!isPointing()) {
            return "";
        }
        String way = game.text(getWay() == Mark.TOO_LOW ? "round.goUp" : "round.goDown");
        boolean mayBeFalse = getHost() == Host.LIAR
                && !Answers.of(round.before(round.turns().size() - 1)).holdALie();
        return mayBeFalse ? words.text("round.perhaps", way) : way;
    }

    public String getLine() {
        String[] lines = words.name("voice", getHost(), moment).split("\\|", -1);
        String line = lines[Math.floorMod(variety + round.turns().size(), lines.length)];
        return (line + " " + admission()).strip();
    }

    // Tricky has no secret for a guess to come before.
    private String clueFamily(Clue clue) {
        if (getHost() == Host.TRICKY) {
            return clue == Clue.TOO_LOW ? "round.tooEarly" : "round.tooLate";
        }
        return clue == Clue.TOO_LOW ? "round.tooLow" : "round.tooHigh";
    }

    private String quoted(Turn turn) {
        return new CoachReasons(words, round).quoted(turn.guess());
    }

    private String secret() {
        return getHost() == Host.TRICKY && moment != Moment.WON
                ? words.text("round.noSecret", round.candidates().count())
                : game.text("round.secret", game.value(round.answer()));
    }

    private String admission() {
        if (moment == Moment.CAUGHT) {
            List<Turn> clash = Answers.of(round).clash();
            return clash.size() == 1
                    ? words.text("round.offTheEnd", quoted(clash.get(0)))
                    : words.text("round.clash", quoted(clash.get(0)), quoted(clash.get(1)));
        }
        if (round.isOver() && getHost() == Host.LIAR) {
            return round.lie().stream()
                    .mapToObj(turn ->
                            words.text("round.lied", quoted(round.turns().get(turn))))
                    .findFirst()
                    .orElseGet(() -> words.text("round.neverLied"));
        }
        return "";
    }
}
