package hunch.core.coach;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries an assignment on made-up pupils who play perfectly. The seed is fixed, so the same rules always get the same answer. */
public final class SimulatedPupils {

    private static final int PERFECT_PUPILS = 40;

    private SimulatedPupils() {}

    /** Returns whether more than one perfect player in five would get {@link Understanding#UNCLEAR}. */
    public static boolean isTooShort(Rules rules, int rounds) {
        RandomGenerator random = SplitMix.from(1);
        long unclear = IntStream.range(0, PERFECT_PUPILS)
                .filter(pupil -> Understanding.of(playPerfectly(rules, rounds, random)) == Understanding.UNCLEAR)
                .count();
        return 5 * unclear > PERFECT_PUPILS;
    }

    private static List<Review> playPerfectly(Rules rules, int rounds, RandomGenerator random) {
        return Stream.generate(() -> Coach.review(Coach.play(Setup.random(rules, random))))
                .limit(rounds)
                .toList();
    }
}
