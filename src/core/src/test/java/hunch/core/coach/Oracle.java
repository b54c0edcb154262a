package hunch.core.coach;

import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Judges a round by search and by the definitions alone, keeping its own account of what is possible. */
final class Oracle {
    final List<Grade> grades = new ArrayList<>();
    final List<Double> skills = new ArrayList<>();
    double luck;

    private final BruteForce search;
    /** For each possible value, how many answers speak against it. A host who cannot lie starts them all at one. */
    private final TreeMap<Integer, Integer> against = new TreeMap<>();

    Oracle(BruteForce search, Round round) {
        this.search = search;
        for (int value = 0; value < round.rules().scale().size(); value++) {
            against.put(value, round.rules().host() == Host.LIAR ? 0 : 1);
        }
        int guesses = round.rules().guesses();
        for (Turn turn : round.turns()) {
            judge(turn, guesses--);
        }
    }

    /** The grade of each candidate, which are written as {@link BruteForce#needed} takes them. */
    static List<Grade> grades(BruteForce search, String candidates, int guesses) {
        int count = candidates.length();
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    if (candidates.contains("o")) {
                        int worst = search.neededGuessing(index, candidates);
                        Grade lesser = worst <= guesses ? Grade.SOUND : Grade.RISKY;
                        return guesses == 1 || worst == search.needed(candidates) ? Grade.BEST : lesser;
                    }
                    BruteForce.Value best = search.best(count, guesses);
                    BruteForce.Value value = search.guessing(index, count, guesses);
                    Grade lesser = value.found() == best.found() ? Grade.SOUND : Grade.RISKY;
                    return value.equals(best) ? Grade.BEST : lesser;
                })
                .toList();
    }

    private void judge(Turn turn, int guesses) {
        int count = against.size();
        int index = new ArrayList<>(against.keySet()).indexOf(turn.guess());
        var candidates = new StringBuilder();
        against.values().forEach(answers -> candidates.append(answers == 0 ? 'o' : 'd'));
        List<Grade> all = grades(search, candidates.toString(), guesses);
        grades.add(index < 0 ? Grade.WASTED : all.get(index));
        if (index < 0) {
            skills.add(0.0);
        } else if (Collections.frequency(all, Grade.BEST) < count) {
            skills.add(skill(all, index));
        }
        double expected = index < 0
                ? 1 + toFinish(count, search.best(count, guesses - 1))
                : toFinish(count, search.guessing(index, count, guesses));
        against.remove(turn.guess());
        against.replaceAll(
                (value, answers) -> answers + (value < turn.guess() == (turn.clue() == Clue.TOO_LOW) ? 1 : 0));
        against.values().removeIf(answers -> answers > 1);
        boolean found = turn.clue() == Clue.RIGHT;
        luck += expected - 1 - (found ? 0 : toFinish(against.size(), search.best(against.size(), guesses - 1)));
    }

    private static double skill(List<Grade> all, int index) {
        if (all.get(index) == Grade.BEST) {
            return 100;
        }
        int last = all.size() - 1;
        return index < all.indexOf(Grade.BEST)
                ? 100.0 * index / all.indexOf(Grade.BEST)
                : 100.0 * (last - index) / (last - all.lastIndexOf(Grade.BEST));
    }

    private static double toFinish(int count, BruteForce.Value value) {
        return (double) (value.spent() + count - value.found()) / count;
    }
}
