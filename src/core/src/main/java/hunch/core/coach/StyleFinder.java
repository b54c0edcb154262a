package hunch.core.coach;

import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** Looks for each {@link GuessingStyle} in turn, the most distinctive first. */
final class StyleFinder {
    // Guessing at random scores about 60, and spreads its guesses by 0.3 of what is left.
    private static final int NEAR_MISS_SKILL = 80;
    private static final double STEADY_SPREAD = 0.11;

    /** A guess after the opener that counts, and its index among the {@code count} values that were left. */
    private record LaterGuess(GradedGuess guess, int index, int count, int move) {
        boolean countsUp() {
            return move > 0 && index == 0;
        }

        boolean countsDown() {
            return move < 0 && index >= count - 1;
        }
    }

    private final List<Review> reviews;
    private final List<LaterGuess> laterGuesses = new ArrayList<>();

    StyleFinder(List<Review> reviews) {
        this.reviews = reviews;
        for (Review review : reviews) {
            Round round = review.round();
            for (int turn = 1; turn < round.turns().size(); turn++) {
                GradedGuess guess = review.guesses().get(turn);
                Candidates left = round.before(turn).candidates();
                if (guess.counts()) {
                    int index = left.countBelow(guess.turn().guess());
                    laterGuesses.add(new LaterGuess(guess, index, left.count(), move(round.turns(), turn)));
                }
            }
        }
    }

    GuessingStyle style() {
        if (laterGuesses.isEmpty()) {
            return GuessingStyle.OFF_CENTRE;
        }
        return ifCommon(Mistake.IGNORING_ANSWERS, GuessingStyle.IGNORES_ANSWERS)
                .or(() -> takesFixedSteps() ? Optional.of(GuessingStyle.FIXED_STEPS) : counting())
                .or(() -> ifCommon(Mistake.FORGETTING_DOUBTED, GuessingStyle.FORGETS_DOUBTED))
                .or(() -> ifCommon(Mistake.CHASING_DOUBTED, GuessingStyle.CHASES_DOUBTED))
                .orElseGet(() -> aims() ? GuessingStyle.OFF_CENTRE : GuessingStyle.AT_RANDOM);
    }

    // Only the moves until the answer first changes are looked at, since most steppers count back from there.
    private boolean takesFixedSteps() {
        var steps = new ArrayList<Integer>();
        var repeated = new HashSet<Integer>();
        for (Review review : reviews) {
            List<Turn> turns = review.round().turns();
            int before = turns.get(0).guess() + 1;
            for (int turn = 1;
                    turn < turns.size()
                            && turns.get(turn - 1).clue() == turns.get(0).clue();
                    turn++) {
                int step = Math.abs(move(turns, turn));
                if (step == before && step > 1) {
                    repeated.add(step);
                }
                if (step > 1) {
                    steps.add(step);
                }
                before = step;
            }
        }
        return repeated.stream()
                .mapToInt(step -> Collections.frequency(steps, step))
                .anyMatch(times -> times >= 2 && 3 * times >= 2 * steps.size());
    }

    private Optional<GuessingStyle> counting() {
        long up = laterGuesses.stream().filter(LaterGuess::countsUp).count();
        long down = laterGuesses.stream().filter(LaterGuess::countsDown).count();
        if (up + down < 2 || 4 * (up + down) < 3L * laterGuesses.size()) {
            return Optional.empty();
        }
        if (4 * Math.min(up, down) >= up + down) {
            return Optional.of(GuessingStyle.COUNTS_BOTH_WAYS);
        }
        return Optional.of(up > down ? GuessingStyle.COUNTS_UP : GuessingStyle.COUNTS_DOWN);
    }

    private Optional<GuessingStyle> ifCommon(Mistake mistake, GuessingStyle style) {
        long times = laterGuesses.stream()
                .filter(later -> later.guess().mistake().equals(Optional.of(mistake)))
                .count();
        return 4 * times >= laterGuesses.size() ? Optional.of(style) : Optional.empty();
    }

    private boolean aims() {
        List<GuessSkill> skills = laterGuesses.stream()
                .flatMap(later -> later.guess().skill().stream())
                .toList();
        List<Double> places = laterGuesses.stream()
                .map(later -> (later.index() + 0.5) / later.count())
                .toList();
        double mean = places.stream().mapToDouble(place -> place).sum() / places.size();
        double variance =
                places.stream().mapToDouble(place -> Math.pow(place - mean, 2)).sum() / places.size();
        return GuessSkill.meanPercent(skills).orElseThrow() >= NEAR_MISS_SKILL || Math.sqrt(variance) < STEADY_SPREAD;
    }

    private static int move(List<Turn> turns, int turn) {
        return turns.get(turn).guess() - turns.get(turn - 1).guess();
    }
}
