package hunch.app.messages;

import hunch.core.coach.Coach;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Secrets;
import hunch.core.guess.Span;
import hunch.core.guess.WordScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reasons that the coach gives for a position, the same in a hint and in the review. */
public final class CoachReasons {
    private static final int MOST_WORDS_NAMED = 6;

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
        List<String> against = round.answersAgainst(guess).stream()
                .map(turn -> quoted(turn.guess()))
                .toList();
        return Optional.of(
                round.rules().host() == Host.LIAR
                        ? messages.text("coach.ruledOutTwice", quoted(guess), against.get(0), against.get(1))
                        : messages.text("coach.ruledOutOnce", quoted(guess), against.get(0)));
    }

    public int bestGuess() {
        return Coach.bestGuess(round);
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

    /** The best guesses, such as "13 to 19, 31 to 48". */
    public String bestGuesses() {
        return possibleIn(Coach.advise(round).best());
    }

    /** Every value that could be the secret. */
    public String possible() {
        return possibleIn(left.span());
    }

    public String weight(Weight weight) {
        return messages.weight(weight);
    }

    private String possibleIn(Span span) {
        if (round.rules().scale() instanceof WordScale scale) {
            Secrets secrets = scale.secrets();
            int from = secrets.before(span.first());
            int count = secrets.before(span.last() + 1) - from;
            return count <= MOST_WORDS_NAMED
                    ? IntStream.range(from, from + count)
                            .mapToObj(index -> quoted(secrets.get(index)))
                            .collect(Collectors.joining(", "))
                    : messages.text("coach.wordsBetween", count, quoted(span.first()), quoted(span.last()));
        }
        if (round.rules().host() != Host.LIAR) {
            return run(span.first(), span.last());
        }
        var runs = new ArrayList<String>();
        int first = span.first();
        for (int position = first; position <= span.last() + 1; position++) {
            if (position > span.last() || left.standing(position) == Candidates.Standing.OUT) {
                if (first < position) {
                    runs.add(run(first, position - 1));
                }
                first = position + 1;
            }
        }
        return String.join(", ", runs);
    }

    private String run(int first, int last) {
        return first == last ? quoted(first) : messages.text("common.span", quoted(first), quoted(last));
    }
}
