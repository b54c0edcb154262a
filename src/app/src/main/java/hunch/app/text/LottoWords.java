package hunch.app.text;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.stream.Collectors;

/** Sentences about a lottery and its odds. */
public final class LottoWords {
    private static final double WEEKS_IN_A_YEAR = 365.2425 / 7;
    private static final int MILLION_DIGITS = 7;
    private static final int MOST_TO_LIST = 100;

    private final Words words;
    private final Lottery lottery;

    LottoWords(Words words, Lottery lottery) {
        this.words = words;
        this.lottery = lottery;
    }

    /** Such as "6 of 39". */
    public String name() {
        String name = lottery.from() == 1
                ? words.text("lotto.name", lottery.picks(), lottery.to())
                : words.text("lotto.nameFrom", lottery.picks(), lottery.from(), lottery.to());
        if (lottery.hasSecondDrum()) {
            return words.text("lotto.nameSecondDrum", name, lottery.extraPicks(), lottery.extraTo());
        }
        if (lottery.bonus()) {
            return words.text("lotto.nameBonus", name);
        }
        return lottery.repeats() ? words.text("lotto.nameRepeats", name) : name;
    }

    public String ticketLabel() {
        return lottery.hasSecondDrum()
                ? words.text(
                        "lotto.ticketLabelSecondDrum",
                        lottery.picks(),
                        lottery.from(),
                        lottery.to(),
                        lottery.extraPicks(),
                        lottery.extraTo())
                : words.text("lotto.ticketLabel", lottery.picks(), lottery.from(), lottery.to());
    }

    /** The balls in rising order, such as "5 12 23 44 61 + 9". */
    public String balls(Draw draw) {
        return written(draw.balls(), draw.extraBalls());
    }

    /** Numbers in rising order, as a ticket's field reads them back. */
    public static String written(Collection<Integer> main, Collection<Integer> extra) {
        return (rising(main) + (extra.isEmpty() ? "" : " + " + rising(extra))).strip();
    }

    /** Such as "You matched 3 of 6." */
    public String matched(Draw draw) {
        Score score = draw.result();
        if (lottery.hasSecondDrum()) {
            return words.text(
                    "lotto.matchedSecondDrum", score.matches(), lottery.picks(), score.extra(), lottery.extraPicks());
        }
        return words.text(score.extra() > 0 ? "lotto.matchedBonus" : "lotto.matched", score.matches(), lottery.picks());
    }

    private static String rising(Collection<Integer> numbers) {
        return numbers.stream().sorted().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Such as "2 matches: about 1 ticket in 5". */
    public String howUsual(Odds odds, int score) {
        String matches = words.text("lotto.matches", score);
        double chance = odds.chance(score);
        if (odds.ways(score).equals(odds.total())) {
            return words.text("lotto.usualAlways", matches);
        }
        // "1 ticket in 1" would say nothing about a score that most tickets get.
        return chance > 0.55
                ? words.text("lotto.usualMostly", matches, Math.min(99, Math.round(chance * 100)))
                : words.text(
                        "lotto.usual",
                        matches,
                        rough(Math.round(1 / chance) < 1000 ? Math.rint(1 / chance) : 1 / chance));
    }

    /** As "4 in 6" where the draws are few enough to list by hand. */
    public String oneIn(Odds odds, int score) {
        if (odds.total().doubleValue() <= MOST_TO_LIST && odds.chance(score) > 0) {
            return words.text("lotto.waysIn", odds.ways(score), odds.total());
        }
        return odds.oneIn(score)
                .map(oneIn -> words.text("lotto.oneIn", exactUnlessHuge(oneIn)))
                .orElseGet(() -> words.text("lotto.never"));
    }

    /** How long so many draws take at one a week. */
    public String weekly(double draws) {
        return draws < 2 * WEEKS_IN_A_YEAR
                ? words.text("lotto.weeks", Math.round(draws))
                : words.text("lotto.years", rough(Math.rint(draws / WEEKS_IN_A_YEAR)));
    }

    /** An expected count, with enough digits for a rare score not to read as nothing. */
    public String expected(double count) {
        if (count > 0 && count < 0.001) {
            return words.text("lotto.nearlyNothing", 0.001);
        }
        return words.number(
                count >= 100
                        ? BigDecimal.valueOf(Math.round(count))
                        : new BigDecimal(count, new MathContext(count < 10 ? 2 : 3)));
    }

    private String exactUnlessHuge(BigDecimal oneIn) {
        if (oneIn.doubleValue() >= 1e10) {
            return rough(oneIn.doubleValue());
        }
        return words.number(oneIn.doubleValue() < 100 ? oneIn : oneIn.setScale(0, RoundingMode.HALF_UP));
    }

    /** Three digits, and a word for the rest from a million up. */
    private String rough(double value) {
        var rounded = new BigDecimal(value, new MathContext(3));
        int digits = rounded.precision() - rounded.scale();
        int thousands = (digits - 1) / 3;
        return digits < MILLION_DIGITS
                ? words.number(rounded)
                : words.text("lotto.large", rounded.movePointLeft(3 * thousands), thousands);
    }
}
