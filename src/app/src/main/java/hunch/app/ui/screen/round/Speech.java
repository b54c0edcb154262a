package hunch.app.ui.screen.round;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.KnownAnswers;
import hunch.app.ui.board.TileState;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.List;

/** What the opponent looks like and says at one point of a round: the plain clue first, then a line of its own. */
public final class Speech {
    private final Messages messages;
    private final GuessMessages game;
    private final Round round;
    private final RoundPhase moment;
    private final int variety;

    /** The variety picks among the lines. It must not come from the secret or the seed. */
    Speech(Messages messages, Round round, boolean help, int variety) {
        this.messages = messages;
        this.game = messages.about(round.rules());
        this.round = round;
        this.moment = RoundPhase.of(round, help);
        this.variety = variety;
    }

    public Host getHost() {
        return round.rules().host();
    }

    public RoundPhase getMoment() {
        return moment;
    }

    public boolean isWon() {
        return moment == RoundPhase.WON;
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
            case WON -> messages.text("round.won") + " " + secret();
            case LOST ->
                messages.text(moment == RoundPhase.NEAR_MISS ? "round.close" : "round.lost", guess) + " " + secret();
        };
    }

    /** Which way the clue points, or {@link TileState#OPEN} where there is nothing to aim for. */
    public TileState getWay() {
        return round.isOver()
                ? TileState.OPEN
                : round.lastTurn().map(turn -> TileState.of(turn.clue())).orElse(TileState.OPEN);
    }

    public boolean isPointing() {
        return getWay() != TileState.OPEN;
    }

    /** Such as "Go higher". It is a question for as long as the answer may be the lie. */
    public String getAdvice() {
        if (!isPointing()) {
            return "";
        }
        String way = game.text(getWay() == TileState.TOO_LOW ? "round.goUp" : "round.goDown");
        boolean mayBeFalse = getHost() == Host.LIAR
                && !KnownAnswers.of(round.before(round.turns().size() - 1)).holdALie();
        return mayBeFalse ? messages.text("round.perhaps", way) : way;
    }

    public String getLine() {
        String[] lines = messages.name("voice", getHost(), moment).split("\\|", -1);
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
        return new CoachReasons(messages, round).quoted(turn.guess());
    }

    private String secret() {
        return getHost() == Host.TRICKY && moment != RoundPhase.WON
                ? messages.text("round.noSecret", round.candidates().count())
                : game.text("round.secret", game.value(round.answer()));
    }

    private String admission() {
        if (moment == RoundPhase.CAUGHT) {
            List<Turn> clash = KnownAnswers.of(round).clash();
            return clash.size() == 1
                    ? messages.text("round.offTheEnd", quoted(clash.get(0)))
                    : messages.text("round.clash", quoted(clash.get(0)), quoted(clash.get(1)));
        }
        if (round.isOver() && getHost() == Host.LIAR) {
            return round.lie().stream()
                    .mapToObj(turn ->
                            messages.text("round.lied", quoted(round.turns().get(turn))))
                    .findFirst()
                    .orElseGet(() -> messages.text("round.neverLied"));
        }
        return "";
    }
}
