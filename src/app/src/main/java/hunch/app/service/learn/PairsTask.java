package hunch.app.service.learn;

import hunch.core.guess.Scale;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Building every draw of two balls, or every one that matches just one number of a ticket.
 *
 * @param ticket empty if every draw is wanted
 * @param held the first ball of a pair that is being built
 * @param wrong the pair that was not wanted, if one ended the task
 */
public record PairsTask(
        Scale.Numbers numbers,
        List<Integer> ticket,
        List<List<Integer>> built,
        OptionalInt held,
        List<List<Integer>> wrong,
        Outcome outcome,
        Remark remark)
        implements Task {

    /** The pick by which the player says that no pair is missing. No ball has this number. */
    public static final int THAT_IS_ALL = 0;

    enum Kind {
        BUILD_ALL,
        BUILD_SINGLE_MATCHES,
        HOW_TO_BUILD,
        HOLDING,
        PAIR_ADDED,
        SAME_PAIR,
        NOT_ONE_MATCH,
        PAIRS_MISSING,
        ALL_PAIRS,
        ALL_SINGLE_MATCHES,
        PAIR_HINT,
        PUT_BACK,
        NONE_MISSING
    }

    static PairsTask of(Scale.Numbers balls, List<Integer> ticket) {
        return new PairsTask(
                balls, ticket, List.of(), OptionalInt.empty(), List.of(), Outcome.GOING, Remark.of(Kind.HOW_TO_BUILD));
    }

    @Override
    public Remark question() {
        return ticket.isEmpty() ? Remark.of(Kind.BUILD_ALL) : Remark.of(Kind.BUILD_SINGLE_MATCHES, ticket);
    }

    @Override
    public PairsTask pick(int ball) {
        if (ball == THAT_IS_ALL) {
            return finish();
        }
        if (held.isEmpty()) {
            return new PairsTask(
                    numbers, ticket, built, OptionalInt.of(ball), wrong, outcome, Remark.of(Kind.HOLDING, ball));
        }
        int first = held.getAsInt();
        List<Integer> pair = List.of(Math.min(first, ball), Math.max(first, ball));
        if (first == ball) {
            return going(built, Remark.of(Kind.HOW_TO_BUILD));
        }
        if (built.contains(pair)) {
            return going(built, Remark.of(Kind.SAME_PAIR));
        }
        if (!isWanted(pair)) {
            return ended(Outcome.MISSED, List.of(pair), Remark.of(Kind.NOT_ONE_MATCH, matches(pair)));
        }
        return going(Stream.concat(built.stream(), Stream.of(pair)).toList(), Remark.of(Kind.PAIR_ADDED, pair));
    }

    @Override
    public int hint() {
        if (held.isEmpty()) {
            return nextPair().map(pair -> pair.get(0)).orElse(THAT_IS_ALL);
        }
        int first = held.getAsInt();
        return nextPair().map(pair -> pair.get(pair.get(0) == first ? 1 : 0)).orElse(first);
    }

    @Override
    public Remark reason() {
        return nextPair()
                .map(pair -> Remark.of(Kind.PAIR_HINT, pair))
                .orElseGet(() -> Remark.of(held.isEmpty() ? Kind.NONE_MISSING : Kind.PUT_BACK));
    }

    @Override
    public Object identity() {
        return List.of(numbers, ticket);
    }

    /** The pairs that were still missing when the player said that none was. */
    public List<List<Integer>> leftOut() {
        return outcome == Outcome.MISSED && wrong.isEmpty() ? missing() : List.of();
    }

    private PairsTask finish() {
        if (!missing().isEmpty()) {
            return ended(
                    Outcome.MISSED,
                    List.of(),
                    Remark.of(Kind.PAIRS_MISSING, missing().size()));
        }
        return ended(
                Outcome.SOLVED,
                List.of(),
                ticket.isEmpty()
                        ? Remark.of(Kind.ALL_PAIRS, built.size())
                        : Remark.of(
                                Kind.ALL_SINGLE_MATCHES,
                                built.size(),
                                ChanceTasks.draws(numbers, 2).size()));
    }

    private Optional<List<Integer>> nextPair() {
        return missing().stream()
                .filter(pair -> held.isEmpty() || pair.contains(held.getAsInt()))
                .findFirst();
    }

    private List<List<Integer>> missing() {
        return ChanceTasks.draws(numbers, 2).stream()
                .filter(pair -> isWanted(pair) && !built.contains(pair))
                .toList();
    }

    private boolean isWanted(List<Integer> pair) {
        return ticket.isEmpty() || matches(pair) == 1;
    }

    private long matches(List<Integer> pair) {
        return pair.stream().filter(ticket::contains).count();
    }

    private PairsTask going(List<List<Integer>> pairs, Remark said) {
        return new PairsTask(numbers, ticket, pairs, OptionalInt.empty(), wrong, outcome, said);
    }

    private PairsTask ended(Outcome end, List<List<Integer>> shown, Remark said) {
        return new PairsTask(numbers, ticket, built, OptionalInt.empty(), shown, end, said);
    }
}
