package hunch.app.model;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How lotteries and draws are spelled in the history's rows, its CSV and the settings. Each reader throws {@link
 * IllegalArgumentException} for text that was never written.
 */
public final class SavedDraws {
    private static final Pattern SECOND_DRUM = Pattern.compile("extra-(\\d+)-of-(\\d+)");

    private SavedDraws() {}

    /** The host column: unique, repeats, bonus, or a second drum such as extra-1-of-26. */
    public static String host(Lottery lottery) {
        if (lottery.hasSecondDrum()) {
            return "extra-" + lottery.extraPicks() + "-of-" + lottery.extraTo();
        }
        if (lottery.bonus()) {
            return "bonus";
        }
        return lottery.repeats() ? "repeats" : "unique";
    }

    public static Lottery lottery(String host, int low, int high, int allowed) {
        var plain = new Lottery(allowed, low, high, host.equals("repeats"));
        Matcher drum = SECOND_DRUM.matcher(host);
        if (drum.matches()) {
            return plain.withSecondDrum(Integer.parseInt(drum.group(1)), Integer.parseInt(drum.group(2)));
        }
        return switch (host) {
            case "unique", "repeats" -> plain;
            case "bonus" -> plain.withBonus();
            default -> throw new IllegalArgumentException(host);
        };
    }

    /** The secret column. */
    public static String secret(Draw draw) {
        return StoredNames.numbers(draw.allBalls());
    }

    /** The moves column. */
    public static String moves(Draw draw) {
        Ticket ticket = draw.ticket();
        return StoredNames.numbers(Stream.concat(ticket.numbers().stream(), ticket.extras().stream())
                .toList());
    }

    /** The score column: an index into the counts of a {@link Tally}. With no extra balls it is the matches. */
    public static int score(Draw draw) {
        return draw.ticket().lottery().scores().indexOf(draw.result());
    }

    public static Draw draw(Lottery lottery, String moves, String secret) {
        List<Integer> picked = StoredNames.numbers(moves);
        List<Integer> balls = StoredNames.numbers(secret);
        int picks = lottery.picks();
        if (picked.size() < picks || balls.size() != picks + lottery.extraBalls()) {
            throw new IllegalArgumentException(moves + " against " + secret);
        }
        return Draw.of(new Ticket(lottery, picked.subList(0, picks), picked.subList(picks, picked.size())), balls);
    }

    public static String setting(Lottery lottery) {
        return StoredNames.numbers(List.of(lottery.from(), lottery.to(), lottery.picks())) + " " + host(lottery);
    }

    public static Lottery setting(String text) {
        String[] parts = text.strip().split(" +", -1);
        if (parts.length != 4) {
            throw new IllegalArgumentException(text);
        }
        return lottery(parts[3], Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    }

    /** The CSV's answer column, such as [44 5 61 12 23 + 9]. */
    public static String answerCell(Draw draw) {
        return cell(draw.balls(), draw.extraBalls());
    }

    /** The CSV's played column. */
    public static String playedCell(Draw draw) {
        return cell(draw.ticket().numbers(), draw.ticket().extras());
    }

    /** The CSV's result column: 3, or 3+1 where there are extra balls. */
    public static String resultCell(Draw draw) {
        return draw.result().matches()
                + (draw.extraBalls().isEmpty() ? "" : "+" + draw.result().extra());
    }

    // In brackets, or a spreadsheet would take "3 6 12" for a date.
    private static String cell(List<Integer> main, List<Integer> extra) {
        return "[" + StoredNames.numbers(main) + (extra.isEmpty() ? "" : " + " + StoredNames.numbers(extra)) + "]";
    }
}
