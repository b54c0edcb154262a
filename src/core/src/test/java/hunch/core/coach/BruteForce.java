package hunch.core.coach;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Plain game-tree search, sharing no formula with the coach. */
final class BruteForce {
    /** Secrets found, and guesses spent over all secrets. */
    record Value(int found, int spent) {}

    private static final Comparator<Value> BETTER =
            Comparator.comparingInt(Value::found).thenComparingInt(value -> -value.spent());

    private final Map<List<Integer>, Value> values = new HashMap<>();
    private final Map<String, Integer> needs = new HashMap<>();

    Value best(int count, int guesses) {
        if (count == 0 || guesses == 0) {
            return new Value(0, 0);
        }
        Value known = values.get(List.of(count, guesses));
        if (known == null) {
            known = IntStream.range(0, count)
                    .mapToObj(index -> guessing(index, count, guesses))
                    .max(BETTER)
                    .orElseThrow();
            values.put(List.of(count, guesses), known);
        }
        return known;
    }

    Value guessing(int index, int count, int guesses) {
        Value below = best(index, guesses - 1);
        Value above = best(count - 1 - index, guesses - 1);
        return new Value(1 + below.found() + above.found(), count + below.spent() + above.spent());
    }

    /** Each character is a candidate, in order: 'o' while one more answer may speak against it, else 'd'. */
    int needed(String candidates) {
        Integer known = needs.get(candidates);
        if (known == null) {
            known = IntStream.range(0, candidates.length())
                    .map(index -> neededGuessing(index, candidates))
                    .min()
                    .orElse(0);
            needs.put(candidates, known);
        }
        return known;
    }

    int neededGuessing(int index, String candidates) {
        String below = candidates.substring(0, index);
        String above = candidates.substring(index + 1);
        return 1 + Math.max(needed(doubt(below) + above), needed(below + doubt(above)));
    }

    private static String doubt(String side) {
        return side.replace("d", "").replace('o', 'd');
    }
}
