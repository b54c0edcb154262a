package hunch.app.model;

import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Coach;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.GuessingStyle;
import hunch.core.coach.Mistake;
import hunch.core.coach.Review;
import hunch.core.coach.Understanding;
import hunch.core.guess.Round;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * What the coach makes of one hand-in.
 *
 * @param skill the mean over the rounds; absent where no guess could be better than another
 * @param habit the commonest mistake, if the skill is short of good
 * @param style how the pupil guesses, if they do not understand yet
 */
public record PupilMark(
        HandIn handIn,
        OptionalInt skill,
        Optional<Mistake> habit,
        Understanding understanding,
        Optional<GuessingStyle> style) {
    // A mistake is a habit if it is in one guess of so many.
    private static final int HABIT_EVERY = 6;

    public static PupilMark of(HandIn handIn) {
        List<Review> reviews = handIn.rounds().stream().map(Coach::review).toList();
        List<Review> unhinted = IntStream.range(0, reviews.size())
                .filter(index -> !handIn.hinted().contains(index))
                .mapToObj(reviews::get)
                .toList();
        OptionalInt skill = reviews.stream().flatMapToInt(review -> review.skill().stream()).average().stream()
                .mapToInt(exact -> (int) Math.round(exact))
                .findAny();
        Understanding understanding = Understanding.of(unhinted);
        return new PupilMark(
                handIn,
                skill,
                skill.orElse(Coach.GOOD_SKILL) < Coach.GOOD_SKILL ? Optional.of(habit(reviews)) : Optional.empty(),
                understanding,
                understanding == Understanding.NOT_YET ? Optional.of(GuessingStyle.of(unhinted)) : Optional.empty());
    }

    /** Replays those of the lines that are for this assignment. */
    public static List<PupilMark> of(Assignment assignment, List<StoredHandIn> lines) {
        return lines.stream()
                .filter(line -> line.assignmentId().equals(assignment.id()))
                .flatMap(line -> line.replay(assignment).stream())
                .map(PupilMark::of)
                .toList();
    }

    // Guess by guess, since a round that luck cut short shows little. Of two that are as common, the more basic wins.
    private static Mistake habit(List<Review> reviews) {
        List<GradedGuess> guesses =
                reviews.stream().flatMap(review -> review.guesses().stream()).toList();
        var counts = new EnumMap<Mistake, Integer>(Mistake.class);
        guesses.forEach(guess -> guess.mistake().ifPresent(mistake -> counts.merge(mistake, 1, Integer::sum)));
        // With guesses to spare, uneven splits cost skill although none of them is a mistake by itself.
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(commonest -> commonest.getValue() * HABIT_EVERY >= guesses.size())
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
        return handIn.rounds().stream().mapToInt(round -> round.turns().size()).sum();
    }

    /** The position that each round was opened with. */
    public List<Integer> firstGuesses() {
        return handIn.rounds().stream()
                .map(round -> round.turns().get(0).guess())
                .toList();
    }
}
