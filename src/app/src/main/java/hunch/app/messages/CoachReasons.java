package hunch.app.messages;

import hunch.core.coach.Advice;
import hunch.core.coach.Coach;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The reasons that the coach gives for a position, the same in a hint and in the review. */
public final class CoachReasons {
    private final Messages messages;
    private final GuessMessages game;
    private final Round round;
    private final Candidates left;

    /** The round is as it stood before the guess in question. */
    public CoachReasons(Messages messages, Round round) {
        this.messages = messages;
        this.game = messages.about(round.rules());
        this.round = round;
        this.left = round.candidates();
    }

    /** Whether open and doubted values still have to be told apart. */
    public boolean mayStillLie() {
        return left.mayStillLie();
    }

    /** Whether best play cannot lose from here. */
    public boolean isSure() {
        return Coach.advise(round).prospect().isSure();
    }

    /** Such as "18 numbers". */
    public String count(int values) {
        return game.text("coach.count", values);
    }

    /** A value for use in a sentence, where a bare letter or word would read as part of it. */
    public String quoted(int position) {
        return game.text("coach.quoted", game.value(position));
    }

    /** Such as "9 open, 10 doubted". */
    public String openAndDoubted(Candidates candidates) {
        return messages.text(
                "coach.openAndDoubted", candidates.openCount(), candidates.count() - candidates.openCount());
    }

    /** An answer in a word or two, such as "too low". */
    public String answer(Clue clue) {
        return switch (clue) {
            case TOO_LOW -> game.text("coach.goUp");
            case TOO_HIGH -> game.text("coach.goDown");
            case RIGHT -> messages.text("coach.found");
        };
    }

    /** Names the answer that had ruled a value out, or against the Liar the two. Absent if it was still possible. */
    public Optional<String> ruledOut(int guess) {
        if (left.standing(guess) != Candidates.Standing.OUT) {
            return Optional.empty();
        }
        List<String> witnesses = round.turns().stream()
                .filter(turn -> guess < turn.guess() == (turn.clue() == Clue.TOO_LOW))
                .map(turn -> quoted(turn.guess()))
                .toList();
        return Optional.of(
                round.rules().host() == Host.LIAR
                        ? messages.text("coach.ruledOutTwice", quoted(guess), witnesses.get(0), witnesses.get(1))
                        : messages.text("coach.ruledOutOnce", quoted(guess), witnesses.get(0)));
    }

    /** A Best guess: the middle by weight wherever that is one. */
    public int bestGuess() {
        Advice advice = Coach.advise(round);
        return Weight.middles(left).stream()
                .filter(advice.best()::contains)
                .findFirst()
                .orElse(advice.hint());
    }

    /** Whether the middle by weight is Best here, whichever of two is chosen. */
    public boolean isWeighingEnough() {
        return middlesThatFail().findAny().isEmpty();
    }

    /** A middle by weight that is not Best. There is one unless {@link #isWeighingEnough}. */
    public int middleThatFails() {
        return middlesThatFail().findFirst().orElseThrow();
    }

    private Stream<Integer> middlesThatFail() {
        Span best = Coach.advise(round).best();
        return Weight.middles(left).stream().filter(middle -> !best.contains(middle));
    }

    /** While the Liar may still lie: where the best guess is, and why that need not be the middle. */
    public String whereToAim() {
        int open = left.openCount();
        if (open == left.count()) {
            return messages.text("coach.aim.allOpen");
        }
        Advice advice = Coach.advise(round);
        int lowerMiddle = left.get(left.doubtedBelow() + (open - 1) / 2);
        int upperMiddle = left.get(left.doubtedBelow() + open / 2);
        if (advice.best().contains(lowerMiddle) && advice.best().contains(upperMiddle)) {
            return messages.text("coach.aim.openMiddle");
        }
        if (left.standing(advice.hint()) == Candidates.Standing.DOUBTED) {
            return messages.text("coach.aim.doubted");
        }
        return messages.text(advice.hint() < upperMiddle ? "coach.aim.leanDown" : "coach.aim.leanUp");
    }

    /** The best guesses, leaving out any value between them that is ruled out: "13 to 19, 31 to 48". */
    public String bestGuesses() {
        Span best = Coach.advise(round).best();
        if (round.rules().host() != Host.LIAR) {
            return game.span(best);
        }
        var runs = new ArrayList<String>();
        int first = best.first();
        for (int position = first; position <= best.last() + 1; position++) {
            if (position > best.last() || left.standing(position) == Candidates.Standing.OUT) {
                if (first < position) {
                    runs.add(game.span(new Span(first, position - 1)));
                }
                first = position + 1;
            }
        }
        return String.join(", ", runs);
    }
}
