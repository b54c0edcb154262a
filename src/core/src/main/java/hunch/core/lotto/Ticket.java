package hunch.core.lotto;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A complete and valid ticket.
 *
 * @param numbers its numbers for the first drum, in rising order
 * @param extras its numbers for the second drum, in rising order; none if there is no such drum
 */
public record Ticket(Lottery lottery, List<Integer> numbers, List<Integer> extras) {
    /** Sorts the numbers. Throws {@link RefusedException} for one out of range, a repeat, too few or too many. */
    public Ticket {
        numbers = sorted(numbers, lottery.from(), lottery.to());
        if (numbers.size() != lottery.picks()) {
            throw new RefusedException(
                    numbers.size() < lottery.picks()
                            ? new Refusal.TooFewNumbers(numbers.size(), lottery.picks())
                            : new Refusal.TooManyNumbers(numbers.size(), lottery.picks()));
        }
        if (extras.size() != lottery.extraPicks()) {
            throw new RefusedException(new Refusal.ExtraNumberCount(extras.size(), lottery.extraPicks()));
        }
        extras = sorted(extras, 1, lottery.extraTo());
    }

    /**
     * Reads numbers as people write and paste them: apart by spaces, punctuation or "and", in brackets or not. Those of
     * a second drum come last, after a plus, after a label such as "PB", or after nothing.
     *
     * @throws RefusedException if they are not a valid ticket
     */
    public static Ticket parse(Lottery lottery, String text) {
        var typed = TicketText.read(lottery, text);
        return new Ticket(
                lottery, read(typed.main(), lottery.from(), lottery.to()), read(typed.extra(), 1, lottery.extraTo()));
    }

    /** Returns the different, valid numbers in a ticket that is still being typed, in the order typed. */
    public static List<Integer> numbersIn(Lottery lottery, String text) {
        return valid(() -> TicketText.read(lottery, text).main(), lottery.from(), lottery.to());
    }

    /** As {@link #numbersIn}, for the second drum. */
    public static List<Integer> extrasIn(Lottery lottery, String text) {
        return valid(() -> TicketText.read(lottery, text).extra(), 1, lottery.extraTo());
    }

    /** Returns a ticket in which each choice of numbers is equally likely. */
    public static Ticket quickPick(Lottery lottery, RandomGenerator random) {
        int picks = lottery.picks();
        List<Integer> balls = new Machine(Drum.of(lottery, picks), false, 1).draw(random);
        return new Ticket(lottery, balls.subList(0, picks), balls.subList(picks, balls.size()));
    }

    /** Plays this ticket in one draw. */
    public Draw play(RandomGenerator random) {
        return Draw.of(this, Machine.of(lottery, 1).draw(random));
    }

    private static List<Integer> sorted(List<Integer> numbers, int from, int to) {
        var seen = new TreeSet<Integer>();
        for (int number : numbers) {
            if (number < from || number > to) {
                throw new RefusedException(new Refusal.OutOfRange(Integer.toString(number), from, to));
            }
            if (!seen.add(number)) {
                throw new RefusedException(new Refusal.RepeatedNumber(number));
            }
        }
        return List.copyOf(seen);
    }

    private static List<Integer> read(List<String> entries, int from, int to) {
        return entries.stream().map(entry -> Typed.wholeNumber(entry, from, to)).toList();
    }

    private static List<Integer> valid(Supplier<List<String>> entries, int from, int to) {
        return orNothing(entries)
                .flatMap(entry -> orNothing(() -> read(List.of(entry), from, to)))
                .distinct()
                .toList();
    }

    private static <T> Stream<T> orNothing(Supplier<List<T>> reading) {
        try {
            return reading.get().stream();
        } catch (RefusedException unfinished) {
            return Stream.empty();
        }
    }
}
