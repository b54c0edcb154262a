package hunch.app.service.school;

import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Coach;
import hunch.core.coach.Mistake;
import hunch.core.guess.Round;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What the coach makes of one hand-in.
 *
 * @param skill the mean over the rounds; absent where no guess could be better than another
 * @param habit what to help with, if the skill is short of good
 */
public record PupilMark(HandIn handIn, OptionalInt skill, Optional<Mistake> habit) {
    // A mistake is a habit if it is in one guess of so many.
    private static final int HABIT_EVERY = 6;

    public static PupilMark of(HandIn handIn) {
        OptionalDouble mean = handIn.rounds().stream()
                .flatMapToInt(round -> Coach.skill(round).stream())
                .average();
        OptionalInt skill =
                mean.stream().mapToInt(exact -> (int) Math.round(exact)).findAny();
        boolean needsHelp = skill.orElse(Coach.GOOD_SKILL) < Coach.GOOD_SKILL;
        return new PupilMark(handIn, skill, needsHelp ? Optional.of(habit(handIn)) : Optional.empty());
    }

    // Guess by guess, since a round that luck cut short shows little. Of two that are as common, the more basic wins.
    private static Mistake habit(HandIn handIn) {
        var counts = new EnumMap<Mistake, Integer>(Mistake.class);
        for (Round round : handIn.rounds()) {
            for (int turn = 0; turn < round.turns().size(); turn++) {
                Coach.mistake(round, turn).ifPresent(mistake -> counts.merge(mistake, 1, Integer::sum));
            }
        }
        // With guesses to spare, uneven splits cost skill although none of them is a mistake by itself.
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(commonest -> commonest.getValue() * HABIT_EVERY >= guesses(handIn))
                .map(Map.Entry::getKey)
                .orElse(Mistake.OFF_CENTRE);
    }

    public PlayerName pupil() {
        return handIn.pupil();
    }

    public int won() {
        return (int) handIn.rounds().stream()
                .filter(round -> round.status() == Round.Status.WON)
                .count();
    }

    public int guesses() {
        return guesses(handIn);
    }

    private static int guesses(HandIn handIn) {
        return handIn.rounds().stream().mapToInt(round -> round.turns().size()).sum();
    }

    /** The position that each round was opened with. */
    public List<Integer> firstGuesses() {
        return handIn.rounds().stream()
                .map(round -> round.turns().get(0).guess())
                .toList();
    }
}
