package hunch.core.challenge;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Secrets;
import hunch.core.guess.Setup;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The daily rounds, which are the same for everyone on a calendar date: one against the Liar, and one word. */
public final class Daily {
    private static final long WORD_ORDER_SEED = 0x776f7264L;

    private Daily() {}

    /** Returns the Liar's rules on a day of the week, with just the guesses that perfect play needs. */
    public static Rules rules(DayOfWeek day) {
        return switch (day) {
            case MONDAY -> upTo(10, 6);
            case TUESDAY -> upTo(15, 6);
            case WEDNESDAY -> upTo(20, 7);
            case THURSDAY -> new Rules(Scale.LETTERS, 8, Host.LIAR);
            case FRIDAY -> upTo(40, 8);
            case SATURDAY -> upTo(50, 9);
            case SUNDAY -> upTo(60, 9);
        };
    }

    /** Returns the Liar's round of a date. */
    public static Setup setup(LocalDate date) {
        return Setup.random(rules(date.getDayOfWeek()), SplitMix.from(date.toEpochDay()));
    }

    /** Returns the word of a date. The secrets come in one fixed shuffle, so none returns until all have had their day. */
    public static Setup word(LocalDate date) {
        Rules rules = Rules.classic(Scale.Kind.WORD);
        Secrets secrets = rules.scale().secrets();
        int[] order = IntStream.range(0, secrets.count()).toArray();
        RandomGenerator random = SplitMix.from(WORD_ORDER_SEED);
        int place = (int) Math.floorMod(date.toEpochDay(), (long) order.length);
        for (int dealt = 0; dealt <= place; dealt++) {
            int picked = dealt + random.nextInt(order.length - dealt);
            int swapped = order[picked];
            order[picked] = order[dealt];
            order[dealt] = swapped;
        }
        return new Setup(rules, secrets.get(order[place]), 0);
    }

    private static Rules upTo(int highest, int guesses) {
        return new Rules(new Scale.Numbers(1, highest), guesses, Host.LIAR);
    }
}
