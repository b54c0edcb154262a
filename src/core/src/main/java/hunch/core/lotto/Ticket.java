package hunch.core.lotto;

import hunch.core.input.Reason;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A complete and valid ticket.
 *
 * @param lottery the lottery that it is for
 * @param numbers its numbers, in rising order
 */
public record Ticket(Lottery lottery, List<Integer> numbers) {
    // A dash separates, unless it starts a number: "4, -7" must not be read as 7.
    private static final Pattern ENTRY = Pattern.compile("(?:(?<![^\\s,;])-)?[^\\s,;-]+");

    /** Sorts the numbers. Throws {@link RefusedException} for one out of range, a repeat, too few or too many. */
    public Ticket {
        var seen = new TreeSet<Integer>();
        for (int number : numbers) {
            if (number < lottery.from() || number > lottery.to()) {
                throw new RefusedException(Reason.OUT_OF_RANGE, Integer.toString(number), lottery.from(), lottery.to());
            }
            if (!seen.add(number)) {
                throw new RefusedException(Reason.REPEATED_NUMBER, number);
            }
        }
        if (seen.size() != lottery.picks()) {
            Reason reason = seen.size() < lottery.picks() ? Reason.TOO_FEW_NUMBERS : Reason.TOO_MANY_NUMBERS;
            throw new RefusedException(reason, seen.size(), lottery.picks());
        }
        numbers = List.copyOf(seen);
    }

    /**
     * Reads numbers that stand apart by commas, spaces, semicolons or dashes.
     *
     * @throws RefusedException if they are not a valid ticket
     */
    public static Ticket parse(Lottery lottery, String text) {
        return new Ticket(
                lottery, entries(text).map(entry -> number(lottery, entry)).toList());
    }

    /** Returns the different, valid numbers in a ticket that is still being typed, in the order typed. */
    public static List<Integer> numbersIn(Lottery lottery, String text) {
        return orNothing(() -> entries(text))
                .flatMap(entry -> orNothing(() -> Stream.of(number(lottery, entry))))
                .distinct()
                .toList();
    }

    /** Returns a ticket in which each choice of numbers is equally likely. */
    public static Ticket quickPick(Lottery lottery, RandomGenerator random) {
        return new Ticket(lottery, lottery.machine().generateNumbers(true, random));
    }

    /** Plays this ticket in one draw. */
    public Draw play(RandomGenerator random) {
        return new Draw(this, lottery.machine().generateNumbers(!lottery.repeats(), random));
    }

    private static Stream<String> entries(String text) {
        return ENTRY.matcher(Typed.clean(text)).results().map(MatchResult::group);
    }

    private static int number(Lottery lottery, String entry) {
        return Typed.wholeNumber(entry, lottery.from(), lottery.to());
    }

    private static <T> Stream<T> orNothing(Supplier<Stream<T>> reading) {
        try {
            return reading.get();
        } catch (RefusedException unfinished) {
            return Stream.empty();
        }
    }
}
