package hunch.app.ui.screen.round;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.ui.board.BoardState;
import hunch.core.coach.Coach;
import hunch.core.coach.Prospect;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The coach's line under the board: what is left and how the player stands. It never judges a guess beforehand. */
public final class CoachStrip {
    private final Messages messages;
    private final GuessMessages game;
    private final Round round;
    private final Candidates left;
    private final CoachReasons reasons;
    private final Prospect prospect;

    /** The round is still being played. */
    public CoachStrip(Messages messages, Round round) {
        this.messages = messages;
        this.round = round;
        game = messages.about(round.rules());
        left = round.candidates();
        reasons = new CoachReasons(messages, round);
        prospect = Coach.advise(round).prospect();
    }

    /** What is left or, for a board that shows a split, how many values lie on each side of it. */
    public String situation(BoardState board) {
        boolean letters = GuessGame.of(round.rules()) == GuessGame.LETTER;
        if (board.split().isPresent()) {
            int guess = board.split().getAsInt();
            return left.standing(guess) == Candidates.Standing.OUT
                    ? messages.text("strip.ruledOut", reasons.quoted(guess))
                    : messages.text(
                            letters ? "strip.splitLetters" : "strip.splitNumbers",
                            reasons.quoted(guess),
                            board.countOn(Clue.TOO_HIGH),
                            board.countOn(Clue.TOO_LOW));
        }
        if (round.rules().host() == Host.LIAR && !round.turns().isEmpty()) {
            return left.mayStillLie() ? reasons.openAndDoubted(left) : messages.text("strip.lieSpent", left.count());
        }
        return messages.text(letters ? "strip.leftLetters" : "strip.leftNumbers", left.count(), game.span(left.span()));
    }

    /** Empty against the fair host while a win is sure, as it is for most of a round. */
    public String outlook() {
        if (prospect.isSure()) {
            return round.rules().host() == Host.FAIR ? "" : messages.text("strip.sure");
        }
        return prospect.chance()
                .map(chance -> messages.text("strip.chance", messages.percent(chance)))
                .orElseGet(() -> messages.text(isHopeless() ? "strip.noWin" : "strip.unsure"));
    }

    boolean isSure() {
        return prospect.isSure();
    }

    /** Luck can still beat the other hosts, but never Tricky. */
    boolean isHopeless() {
        return round.rules().host() == Host.TRICKY && !isSure();
    }

    /** Says that Tricky can no longer be beaten, or that the latest guess had already been ruled out. */
    public Optional<String> remark() {
        if (isHopeless()) {
            return Optional.of(messages.text(
                    slipTurn().isPresent() ? "strip.hopeless" : "strip.neverWinnable",
                    reasons.count(left.count()),
                    prospect.needed(),
                    round.guessesLeft()));
        }
        return round.lastTurn()
                .flatMap(last ->
                        new CoachReasons(messages, round.before(round.turns().size() - 1)).ruledOut(last.guess()));
    }

    /** The last turn, counted from 0, before which a win was sure. Absent if the rules never allowed one. */
    OptionalInt slipTurn() {
        return IntStream.range(0, round.turns().size())
                .filter(turn -> Coach.advise(round.before(turn)).prospect().isSure())
                .max();
    }
}
