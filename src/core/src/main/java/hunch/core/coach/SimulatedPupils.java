package hunch.core.coach;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What made-up pupils score under some rules. The seed is fixed, so the same rules always get the same answer. */
public final class SimulatedPupils {
    private static final int RANDOM_GUESSES = 7500;
    private static final int PERFECT_PUPILS = 40;

    private SimulatedPupils() {}

    /** Returns the mean skill of guessing any value that is still possible. Absent if the rules leave no choice. */
    public static OptionalInt randomSkill(Rules rules) {
        RandomGenerator random = SplitMix.from(1);
        ToIntFunction<Round> any = round ->
                round.candidates().get(random.nextInt(round.candidates().count()));
        return Stream.generate(() -> play(rules, random, any))
                .limit(RANDOM_GUESSES / rules.guesses())
                .flatMapToInt(review -> review.skill().stream())
                .average()
                .stream()
                .mapToInt(mean -> (int) Math.round(mean))
                .findAny();
    }

    /** Returns whether more than one perfect player in five would get {@link Understanding#UNCLEAR}. */
    public static boolean isTooShort(Rules rules, int rounds) {
        RandomGenerator random = SplitMix.from(1);
        long unclear = IntStream.range(0, PERFECT_PUPILS)
                .filter(pupil -> Understanding.of(playPerfectly(rules, rounds, random)) == Understanding.UNCLEAR)
                .count();
        return 5 * unclear > PERFECT_PUPILS;
    }

    private static List<Review> playPerfectly(Rules rules, int rounds, RandomGenerator random) {
        return Stream.generate(
                        () -> play(rules, random, round -> Coach.advise(round).hint()))
                .limit(rounds)
                .toList();
    }

    private static Review play(Rules rules, RandomGenerator random, ToIntFunction<Round> guesser) {
        Round round = Round.start(Setup.random(rules, random));
        while (!round.isOver()) {
            round = round.play(guesser.applyAsInt(round));
        }
        return Coach.review(round);
    }
}
