package hunch.app.messages;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;

/** Puts chances and huge numbers into sizes that a person can picture. */
public final class SizeMessages {
    private static final double WEEKS_IN_A_YEAR = 365.2425 / 7;
    private static final int MILLION_DIGITS = 7;
    private static final double ROUNDS_TO_A_MILLION = 999_500;
    private static final double SMALLEST_SHARE = 1e-6;

    /** The largest first. */
    enum Unit {
        YEARS(ChronoUnit.YEARS),
        DAYS(ChronoUnit.DAYS),
        HOURS(ChronoUnit.HOURS),
        MINUTES(ChronoUnit.MINUTES),
        SECONDS(ChronoUnit.SECONDS);

        private final double seconds;

        Unit(ChronoUnit length) {
            seconds = (double) length.getDuration().toSeconds();
        }
    }

    private final Messages messages;

    SizeMessages(Messages messages) {
        this.messages = messages;
    }

    /** How many heads in a row come nearest to this chance. */
    public static int tosses(double chance) {
        return (int) Math.round(-Math.log(chance) / Math.log(2));
    }

    public String headsInARow(double chance) {
        return messages.text("size.heads", tosses(chance));
    }

    /** In the largest unit of which there are at least two. */
    public String seconds(double seconds) {
        Unit unit = Stream.of(Unit.values())
                .filter(each -> seconds >= 2 * each.seconds)
                .findFirst()
                .orElse(Unit.SECONDS);
        double count = seconds / unit.seconds;
        return time(count < 10 ? Math.rint(count * 10) / 10 : Math.rint(count), unit);
    }

    /** How long so many draws take at one a week. */
    public String weekly(double draws) {
        return draws < 2 * WEEKS_IN_A_YEAR
                ? messages.text("size.weeks", Math.round(draws))
                : time(Math.rint(draws / WEEKS_IN_A_YEAR), Unit.YEARS);
    }

    /** The share of lives in which something happens, such as "1 life in 523". */
    public String lives(double chance) {
        if (chance > 0.995) {
            return messages.text("size.livesAll");
        }
        return chance > 0.1
                ? messages.text("size.livesMany", Math.round(chance * 100))
                : messages.text("size.livesFew", rough(Math.rint(1 / chance)));
    }

    /** A percentage, with enough digits for a small one not to read as nothing. */
    public String share(double share) {
        if (share > 0 && share < SMALLEST_SHARE) {
            return messages.text("size.under", messages.text("size.percent", 100 * SMALLEST_SHARE));
        }
        double percent = 100 * share;
        return messages.text("size.percent", new BigDecimal(percent, new MathContext(percent < 1 ? 2 : 3)));
    }

    /** An expected count, with enough digits for a rare score not to read as nothing. */
    public String expected(double count) {
        if (count > 0 && count < 0.001) {
            return messages.text("size.under", 0.001);
        }
        return messages.number(
                count >= 100
                        ? BigDecimal.valueOf(Math.round(count))
                        : new BigDecimal(count, new MathContext(count < 10 ? 2 : 3)));
    }

    /** A round count for an axis, such as "200K". */
    public String brief(long count) {
        int thousands = 0;
        long left = count;
        for (; left > 0 && left % 1000 == 0; left /= 1000) {
            thousands++;
        }
        return messages.text("size.brief", left, thousands);
    }

    /** Three digits, and a word for the rest from a million up. */
    public String rough(double value) {
        var rounded = new BigDecimal(value, new MathContext(3));
        int digits = rounded.precision() - rounded.scale();
        if (digits < MILLION_DIGITS) {
            return messages.number(rounded);
        }
        int thousands = (digits - 1) / 3;
        BigDecimal lead = rounded.movePointLeft(3 * thousands);
        return messages.text(lead.compareTo(BigDecimal.ONE) == 0 ? "size.largeOne" : "size.large", lead, thousands);
    }

    // Only years come in millions, and Spanish then needs a word more.
    private String time(double count, Unit unit) {
        return messages.text(
                count >= ROUNDS_TO_A_MILLION ? "size.timeLarge" : Messages.key("size.time", unit), rough(count));
    }
}
