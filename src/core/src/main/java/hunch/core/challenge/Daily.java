package hunch.core.challenge;

import hunch.core.chance.SplitMix;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.time.DayOfWeek;
import java.time.LocalDate;

/** The day's challenge: one round against the Liar, the same for everyone on a calendar date. */
public final class Daily {
    private Daily() {}

    /** Returns the rules on a day of the week, with just the guesses that perfect play needs. */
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

    /** Returns the round of a date. */
    public static Setup setup(LocalDate date) {
        return Setup.random(rules(date.getDayOfWeek()), SplitMix.from(date.toEpochDay()));
    }

    private static Rules upTo(int highest, int guesses) {
        return new Rules(new Scale.Numbers(1, highest), guesses, Host.LIAR);
    }
}
