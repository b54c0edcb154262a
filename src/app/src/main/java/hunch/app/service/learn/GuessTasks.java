package hunch.app.service.learn;

import hunch.core.coach.Coach;
import hunch.core.coach.Puzzle;
import hunch.core.coach.RandomPositions;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Deals the tasks that are played on the board of Number. A stage is 0, 1 or 2: how many are solved in a row. */
final class GuessTasks {

    private static final int PLENTY = 20;

    private GuessTasks() {}

    static Task lowOrHigh(int stage, RandomGenerator random) {
        int size = 10 + 4 * stage + random.nextInt(3);
        return GuessTask.of(
                Goal.WASTE_NONE,
                new RandomPositions(Host.FAIR, size, 1 + stage, PLENTY).find(leaving(4, size / 2), random));
    }

    /** The middle of the board is never the answer. */
    static Task theMiddle(int stage, RandomGenerator random) {
        int size = 12 + 4 * stage + random.nextInt(3);
        return GuessTask.of(
                Goal.PICK_MIDDLE,
                new RandomPositions(Host.FAIR, size, 2, PLENTY)
                        .find(
                                leaving(7, 15)
                                        .and(round -> round.candidates().count() % 2 == 1)
                                        .and(round -> Math.abs(middle(round) - size / 2) > 1),
                                random));
    }

    static Task halfAgain(int stage, RandomGenerator random) {
        return GuessTask.of(Goal.STAY_CENTRAL, start(Host.FAIR, 1, 16 + 5 * stage + random.nextInt(5), PLENTY, random));
    }

    static Task aMillion(RandomGenerator random) {
        return GuessTask.of(Goal.STAY_CENTRAL, start(Host.FAIR, 1, Scale.Numbers.MAX_SIZE, Rules.MAX_GUESSES, random));
    }

    static Task noSecret(int stage, RandomGenerator random) {
        Round round = new RandomPositions(Host.TRICKY, 15 + 2 * stage, 1, PLENTY).find(leaving(12, 16), random);
        int count = round.candidates().count();
        return GuessTask.of(Goal.LEAVE_EXACTLY, random.nextInt(count / 2 + 1, count - 2), round);
    }

    static Task doubling(int stage, RandomGenerator random) {
        int guesses = 3 + stage;
        int count = (1 << guesses) - 1;
        return GuessTask.of(Goal.WIN_SURELY, start(Host.TRICKY, 1 + random.nextInt(9), count, guesses, random));
    }

    static Task roomToSpare(int stage, RandomGenerator random) {
        return GuessTask.of(
                Goal.LOWEST_SAFE,
                stage < 2
                        ? new RandomPositions(Host.TRICKY, 16, 2, 4).find(leaving(9, 13), random)
                        : new RandomPositions(Host.TRICKY, 25, 2, 5).find(leaving(17, 22), random));
    }

    static Task beatTricky(RandomGenerator random) {
        return GuessTask.of(Goal.WIN_SURELY, start(Host.TRICKY, 1, random.nextInt(40, 49), 6, random));
    }

    /** After the first stage there are doubted values on both sides, and only one side will do. */
    static Task doubted(int stage, RandomGenerator random) {
        // The second stage is never at the low end, where counting upwards would hit it.
        boolean below = stage != 1 && random.nextBoolean();
        Round round = new RandomPositions(Host.LIAR, 16 + stage + random.nextInt(3), 1 + stage, PLENTY)
                .find(
                        dealt -> {
                            Candidates left = dealt.candidates();
                            int doubted = left.count() - left.openCount();
                            int wanted = below ? left.doubtedBelow() : doubted - left.doubtedBelow();
                            return left.mayStillLie()
                                    && wanted > 1
                                    && 6 * wanted <= left.count()
                                    && (stage == 0 || wanted < doubted);
                        },
                        random);
        Span open = round.candidates().gap();
        int guess = below ? open.first() - 1 : open.last() + 1;
        return GuessTask.of(Goal.SUPPOSE_LIE, guess + 1, round);
    }

    static Task caught(int stage, RandomGenerator random) {
        Predicate<Round> clash = round -> round.candidates().openCount() == 0
                && round.turns().stream().map(Turn::clue).distinct().count() == 2;
        return GuessTask.of(
                Goal.WIN_SURELY,
                stage < 2
                        ? new RandomPositions(Host.LIAR, 14, 4, 3)
                                .find(leaving(7, 7).and(clash), random)
                        : new RandomPositions(Host.LIAR, 20, 4, 4)
                                .find(leaving(13, 15).and(clash), random));
    }

    /** Neither counting all the tiles nor counting the open ones finds the answer. */
    static Task byWeight(int stage, RandomGenerator random) {
        return GuessTask.of(
                Goal.PICK_BY_WEIGHT,
                new RandomPositions(Host.LIAR, 12 + 3 * stage + random.nextInt(3), stage < 2 ? 1 : 2, PLENTY)
                        .find(leaving(10, 20).and(GuessTasks::needsWeighing), random));
    }

    static Task lastSteps(int stage, RandomGenerator random) {
        Predicate<Round> fewOpen = round -> {
            int open = round.candidates().openCount();
            return open > 0 && open <= 1 + stage;
        };
        return GuessTask.of(
                Goal.WIN_SURELY,
                new RandomPositions(Host.LIAR, 16, 3, 4)
                        .find(
                                leaving(8, 16)
                                        .and(fewOpen)
                                        .and(round -> new Puzzle(round).isWonByWeight())
                                        .and(round ->
                                                new Puzzle(round).solutions().size() <= 3),
                                random));
    }

    static Task beatTheLiar(RandomGenerator random) {
        return GuessTask.of(Goal.WIN_SURELY, start(Host.LIAR, 1 + 10 * random.nextInt(6), 20, 7, random));
    }

    /** The first answer was the lie. */
    static Task meetTheLiar(RandomGenerator random) {
        return GuessTask.of(
                Goal.WASTE_NONE,
                new RandomPositions(Host.LIAR, 9, 1, PLENTY)
                        .find(
                                round -> round.lie().isPresent()
                                        && Math.abs(round.turns().get(0).guess() - 4) <= 1,
                                random));
    }

    static Task puzzle(int level, RandomGenerator random) {
        return GuessTask.of(
                level == Puzzle.LEVELS ? Goal.WIN_SURELY : Goal.KEEP_WIN,
                Puzzle.make(level, random).round());
    }

    private static boolean needsWeighing(Round round) {
        Candidates left = round.candidates();
        int middle = middle(round);
        Weight below = Weight.below(left, middle);
        Weight above = Weight.above(left, middle);
        return Weight.middles(left).size() == 1
                && Math.abs(below.open() - above.open()) > 1
                && Math.abs(below.count() - above.count()) > 1
                && Coach.advise(round).best().contains(middle);
    }

    private static int middle(Round round) {
        return Weight.middles(round.candidates()).get(0);
    }

    private static Predicate<Round> leaving(int fewest, int most) {
        return round -> new Span(fewest, most).contains(round.candidates().count());
    }

    private static Round start(Host host, int from, int size, int guesses, RandomGenerator random) {
        return Round.start(Setup.random(new Rules(new Scale.Numbers(from, from + size - 1), guesses, host), random));
    }
}
