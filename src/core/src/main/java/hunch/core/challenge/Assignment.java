package hunch.core.challenge;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Rounds that a teacher sets. Each pupil gets secrets of their own, the same on any machine.
 *
 * @param help whether Hunch may do the halving for the pupil
 * @param serial from 0 to {@code SERIALS - 1}; tells apart assignments that are otherwise alike
 */
public record Assignment(Rules rules, int rounds, boolean help, int serial) implements Challenge {
    public static final int MAX_ROUNDS = 10;

    /** The most words in a teacher's own list, all of which the pupil sees. */
    public static final int MAX_WORDS = 200;

    public static final int SERIALS = 16_384;

    private static final String LIST_MARK = "/";

    /** Throws {@link RefusedException} for too few or too many rounds, or too long a list of words. */
    public Assignment {
        if (rounds < 1 || rounds > MAX_ROUNDS) {
            throw new RefusedException(new Refusal.RoundCount(MAX_ROUNDS));
        }
        if (rules.ownList().filter(list -> list.words().size() > MAX_WORDS).isPresent()) {
            throw new RefusedException(new Refusal.TooManyWords(MAX_WORDS));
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

    /**
     * Returns the assignment that has this {@link #id} and, unless the id is a code, these words.
     *
     * @throws RefusedException if there is none
     */
    public static Assignment withId(String id, Optional<WordList> words) {
        if (!(CodeLayout.unpack(CodeText.CHALLENGE.read(id.split(LIST_MARK, -1)[0])) instanceof Assignment coded)) {
            throw new RefusedException(new Refusal.CodeIsRound());
        }
        Assignment found = words.filter(list -> coded.rules.scale() instanceof WordScale)
                .map(list -> coded.on(WordScale.of(list)))
                .orElse(coded);
        if (!found.id().equals(id)) {
            throw new RefusedException(new Refusal.CodeUnknown());
        }
        return found;
    }

    /** Returns what tells it from every other assignment, for good. Store and compare this, and show {@link #code}. */
    public String id() {
        return ownList()
                .map(list -> on(WordScale.BUILT_IN).code()
                        + LIST_MARK
                        + Long.toHexString(mix(list.alphabet().id() + list.text())))
                .orElseGet(this::code);
    }

    /** One on the teacher's own words has no code, and travels as a page. */
    public boolean hasCode() {
        return ownList().isEmpty();
    }

    @Override
    public String code() {
        if (!hasCode()) {
            throw new RefusedException(new Refusal.ListNotInCode());
        }
        return Challenge.super.code();
    }

    public Optional<WordList> ownList() {
        return rules.ownList();
    }

    /** Returns the teacher's own words in the order that this pupil sees them, who must work out the right one. */
    public List<String> shuffledWords(PlayerName pupil) {
        long seed = digest(pupil.key());
        return ownList().stream()
                .flatMap(list -> list.words().stream())
                .sorted(Comparator.comparingLong(word -> SplitMix.at(seed, mix(word))))
                .toList();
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
        return mix(id() + text);
    }

    private static long mix(String text) {
        long digest = 0;
        for (int index = 0; index < text.length(); index++) {
            digest = SplitMix.at(digest, text.charAt(index));
        }
        return digest;
    }

    private Assignment on(WordScale words) {
        Scale scale = words.inEdition(((WordScale) rules.scale()).edition());
        return new Assignment(new Rules(scale, rules.guesses(), rules.host()), rounds, help, serial);
    }
}
