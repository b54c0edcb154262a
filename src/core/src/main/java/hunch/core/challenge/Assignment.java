package hunch.core.challenge;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Rounds that a teacher sets. Each pupil gets secrets of their own, the same on any machine.
 *
 * @param rules the rules of every round
 * @param rounds how many rounds
 * @param help whether Hunch may do the halving for the pupil
 * @param serial from 0 to {@code SERIALS - 1}; tells apart assignments that are otherwise alike
 */
public record Assignment(Rules rules, int rounds, boolean help, int serial) implements Challenge {
    /** The most rounds in an assignment. */
    public static final int MAX_ROUNDS = 10;

    /** How many serial numbers there are. */
    public static final int SERIALS = 16_384;

    /** Throws {@link RefusedException} for too few or too many rounds, or rules that no code can carry. */
    public Assignment {
        if (rounds < 1 || rounds > MAX_ROUNDS) {
            throw new RefusedException(new Refusal.RoundCount(MAX_ROUNDS));
        }
        if (!ChallengeCode.canCarry(rules)) {
            throw new RefusedException(new Refusal.ListNotInCode());
        }
        Objects.checkIndex(serial, SERIALS);
    }

    /**
     * Returns the assignment whose code is in this text.
     *
     * @throws RefusedException if there is no code, or it is that of one round
     */
    public static Assignment parse(String text) {
        if (ChallengeCode.find(text) instanceof Assignment assignment) {
            return assignment;
        }
        throw new RefusedException(new Refusal.CodeIsRound());
    }

    /** Returns what tells it from every other assignment, for good. Store and compare this, and show {@link #code}. */
    public String id() {
        return code();
    }

    /** Returns a pupil's rounds, in order. */
    public List<Setup> setups(PlayerName pupil) {
        long seed = digest(pupil.key());
        return IntStream.range(0, rounds)
                .mapToObj(round -> Setup.random(rules, SplitMix.from(SplitMix.at(seed, round))))
                .toList();
    }

    /** Mixes this assignment's id with a text. It scatters well, and keeps no secret from one who reads this. */
    long digest(String text) {
        long digest = 0;
        for (char character : (id() + text).toCharArray()) {
            digest = SplitMix.at(digest, character);
        }
        return digest;
    }
}
