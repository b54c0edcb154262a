package hunch.core.detective;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A set of numbered balls.
 *
 * @param bits bit {@code n} is set if ball {@code n} is in the set, so that a score is one bit count
 */
public record Balls(int bits) {
    public static final Balls NONE = new Balls(0);

    public static Balls of(int... numbers) {
        return new Balls(Arrays.stream(numbers).reduce(0, (bits, number) -> bits | 1 << number));
    }

    public static Balls of(Collection<Integer> numbers) {
        return of(numbers.stream().mapToInt(Integer::intValue).toArray());
    }

    public boolean has(int ball) {
        return (bits >>> ball & 1) == 1;
    }

    public boolean hasAll(Balls other) {
        return other.without(this).isEmpty();
    }

    public int count() {
        return Integer.bitCount(bits);
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public Balls with(Balls other) {
        return new Balls(bits | other.bits);
    }

    public Balls without(Balls other) {
        return new Balls(bits & ~other.bits);
    }

    public Balls sharedWith(Balls other) {
        return new Balls(bits & other.bits);
    }

    /** Returns the numbers in rising order. */
    public List<Integer> numbers() {
        return IntStream.range(0, Integer.SIZE).filter(this::has).boxed().toList();
    }

    /** Returns the numbers as a player would type them, such as "2 5 7 11". */
    @Override
    public String toString() {
        return numbers().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
