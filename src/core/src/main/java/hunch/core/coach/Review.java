package hunch.core.coach;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The analysis of a round's guesses so far.
 *
 * @param skill from 0 to 100; absent if no guess counted
 * @param luck the guesses that the answers saved against average ones; absent against Tricky and the Liar
 * @param mistake the mistake that cost the most skill, if any guess was poor
 */
public record Review(
        Round round, List<GradedGuess> guesses, OptionalInt skill, OptionalDouble luck, Optional<Mistake> mistake) {
    public Review {
        guesses = List.copyOf(guesses);
    }

    static Review of(Round round) {
        var guesses = new ArrayList<GradedGuess>();
        var mistakes = new MistakeFinder(round);
        for (Turn turn : round.turns()) {
            var position = new Position(round.before(guesses.size()));
            int guess = turn.guess();
            guesses.add(new GradedGuess(
                    turn,
                    position.grade(guess),
                    position.skill(guess),
                    mistakes.at(guesses.size()),
                    position.advice(),
                    position.prospectAfter(guess)));
        }
        OptionalInt skill = GuessSkill.meanPercent(
                guesses.stream().flatMap(guess -> guess.skill().stream()).toList());
        return new Review(round, guesses, skill, luck(round), costliestMistake(guesses));
    }

    public List<Grade> grades() {
        return guesses.stream().map(GradedGuess::grade).toList();
    }

    public Medal medal(boolean hinted) {
        return round.status() == Round.Status.WON ? Medal.forWin(grades(), skill, hinted) : Medal.NONE;
    }

    /** Returns the last guess, counted from 0, that gave up a sure win, if one did. In a loss, that is what lost it. */
    public OptionalInt slip() {
        return IntStream.range(0, guesses.size())
                .filter(turn -> guesses.get(turn).gaveUpSureWin())
                .max();
    }

    /** Returns the guess, counted from 0, that mattered most: the slip, or else the first with the least skill. */
    public int turningPoint() {
        return slip().orElseGet(() -> IntStream.range(0, guesses.size())
                .boxed()
                .max(Comparator.comparingDouble(turn -> guesses.get(turn).skillLost()))
                .orElseThrow());
    }

    private static OptionalDouble luck(Round round) {
        if (round.rules().host() != Host.FAIR) {
            return OptionalDouble.empty();
        }
        double saved = 0;
        for (int turn = 0; turn < round.turns().size(); turn++) {
            Turn played = round.turns().get(turn);
            saved += new Position(round.before(turn)).luck(played.guess(), played.clue());
        }
        return OptionalDouble.of(saved);
    }

    private static Optional<Mistake> costliestMistake(List<GradedGuess> guesses) {
        var costs = new EnumMap<Mistake, Double>(Mistake.class);
        guesses.forEach(
                guess -> guess.mistake().ifPresent(mistake -> costs.merge(mistake, guess.skillLost(), Double::sum)));
        return costs.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
