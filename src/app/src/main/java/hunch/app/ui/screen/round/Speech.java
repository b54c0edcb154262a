package hunch.app.ui.screen.round;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.board.KnownAnswers;
import hunch.app.ui.board.TileState;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.List;

/** What the host looks like and says at one point of a round: the answer first, then a line of its own. */
public final class Speech {
    private final Messages messages;
    private final GuessMessages game;
    private final Round round;
    private final RoundPhase phase;
    private final int variety;

    /** The variety picks among the lines. It must not come from the secret or the seed. */
    public Speech(Messages messages, Round round, boolean reacts, int variety) {
        this.messages = messages;
        this.game = messages.about(round.rules());
        this.round = round;
        this.phase = RoundPhase.of(round, reacts);
        this.variety = variety;
    }

    /** The secret's card. Tricky's is blank until the player has cornered it into one value. */
    public static CardFace card(Messages messages, Round round) {
        boolean won = round.status() == Round.Status.WON;
        if (round.rules().host() == Host.TRICKY && !won) {
            return CardFace.BLANK;
        }
        return round.isOver()
                ? new CardFace(
                        won ? CardFace.Side.FOUND : CardFace.Side.MISSED,
                        messages.about(round.rules()).value(round.answer()))
                : CardFace.DOWN;
    }

    public CardFace getCard() {
        return card(messages, round);
    }

    public RoundPhase getPhase() {
        return phase;
    }

    public boolean isWon() {
        return phase == RoundPhase.WON;
    }

    public String getClue() {
        if (round.turns().isEmpty()) {
            return host() == Host.TRICKY ? game.text("round.unchosen", game.range()) : game.thinking();
        }
        Turn last = round.lastTurn().orElseThrow();
        return isWon() ? messages.text("round.won") : game.text(clueFamily(last.clue()), quoted(last));
    }

    /** Which way the clue points, or {@link TileState#OPEN} where there is nothing to aim for. */
    public TileState getWay() {
        return round.isOver() || KnownAnswers.of(round).justCaught()
                ? TileState.OPEN
                : round.lastTurn().map(turn -> TileState.of(turn.clue())).orElse(TileState.OPEN);
    }

    /** Such as "Go higher". It is a question for as long as the answer may be the lie. */
    public String getAdvice() {
        if (getWay() == TileState.OPEN) {
            return "";
        }
        String way = game.text(getWay() == TileState.TOO_LOW ? "round.goUp" : "round.goDown");
        return round.candidates().mayStillLie() ? messages.text("round.perhaps", way) : way;
    }

    Mood mood() {
        return phase.mood(round);
    }

    String line() {
        String[] lines = messages.name("voice", host(), phase).split("\\|", -1);
        String line = lines[Math.floorMod(variety + round.turns().size(), lines.length)];
        return (line + " " + admission()).strip();
    }

    public HostSpeech under(String caption) {
        return new HostSpeech(host(), mood(), caption, getClue(), line());
    }

    private Host host() {
        return round.rules().host();
    }

    // Tricky has no secret for a guess to come before.
    private String clueFamily(Clue clue) {
        if (host() == Host.TRICKY) {
            return clue == Clue.TOO_LOW ? "round.tooEarly" : "round.tooLate";
        }
        return clue == Clue.TOO_LOW ? "round.tooLow" : "round.tooHigh";
    }

    private String quoted(Turn turn) {
        return new CoachReasons(messages, round).quoted(turn.guess());
    }

    private String admission() {
        if (phase == RoundPhase.CAUGHT) {
            List<Turn> clash = KnownAnswers.of(round).clash();
            return clash.size() == 1
                    ? messages.text("round.offTheEnd", quoted(clash.get(0)))
                    : messages.text("round.clash", quoted(clash.get(0)), quoted(clash.get(1)));
        }
        if (round.isOver() && host() == Host.LIAR) {
            return round.lie().stream()
                    .mapToObj(turn ->
                            messages.text("round.lied", quoted(round.turns().get(turn))))
                    .findFirst()
                    .orElseGet(() -> messages.text("round.neverLied"));
        }
        return "";
    }
}
