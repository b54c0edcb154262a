package hunch.core.lotto;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The drums of a lottery, from which one draw after another is made. */
final class Machine {
    private final int from;
    private final Drum first;
    private final Drum second;

    Machine(Lottery lottery) {
        from = lottery.from();
        first = new Drum(lottery.pool(), lottery.picks() + (lottery.bonus() ? 1 : 0), !lottery.repeats());
        second = new Drum(lottery.extraTo(), lottery.extraPicks(), true);
    }

    /** Returns the balls as {@link Draw#allBalls()} has them. */
    List<Integer> draw(RandomGenerator random) {
        return Stream.concat(first.numbers(from, random).stream(), second.numbers(1, random).stream())
                .toList();
    }
}
