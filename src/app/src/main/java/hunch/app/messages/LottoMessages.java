package hunch.app.messages;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Score;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.stream.Collectors;

/** Sentences about a lottery and its odds. */
public final class LottoMessages {
    private static final double MOSTLY = 0.55;
    private static final int MOST_TO_LIST = 100;

    private final Messages messages;
    private final Lottery lottery;

    LottoMessages(Messages messages, Lottery lottery) {
        this.messages = messages;
        this.lottery = lottery;
    }

    /** Such as "6 of 39". */
    public String name() {
        String name = lottery.from() == 1
                ? messages.text("lotto.name", lottery.picks(), lottery.to())
                : messages.text("lotto.nameFrom", lottery.picks(), lottery.from(), lottery.to());
        if (lottery.hasSecondDrum()) {
            return messages.text("lotto.nameSecondDrum", name, lottery.extraPicks(), lottery.extraTo());
        }
        if (lottery.bonus()) {
            return messages.text("lotto.nameBonus", name);
        }
        return lottery.repeats() ? messages.text("lotto.nameRepeats", name) : name;
    }

    /** The name that people know, and its shape. */
    public String name(Preset known) {
        return messages.text("lotto.nameKnown", messages.name("lotto.preset", known), name());
    }

    public String ticketLabel() {
        return lottery.hasSecondDrum()
                ? messages.text(
                        "lotto.ticketLabelSecondDrum",
                        lottery.picks(),
                        lottery.from(),
                        lottery.to(),
                        lottery.extraPicks(),
                        lottery.extraTo())
                : messages.text("lotto.ticketLabel", lottery.picks(), lottery.from(), lottery.to());
    }

    /** The balls in rising order, such as "5 12 23 44 61 + 9". */
    public String balls(Draw draw) {
        return written(draw.balls(), draw.extraBalls(), " ");
    }

    /** Numbers in rising order, as a ticket's field reads them back. */
    public static String written(Collection<Integer> main, Collection<Integer> extra, String separator) {
        return (rising(main, separator) + (extra.isEmpty() ? "" : " + " + rising(extra, separator))).strip();
    }

    /** Such as "You matched 3 of 6." */
    public String matched(Draw draw) {
        Score score = draw.result();
        if (lottery.hasSecondDrum()) {
            return messages.text(
                    "lotto.matchedSecondDrum", score.matches(), lottery.picks(), score.extra(), lottery.extraPicks());
        }
        return messages.text(
                score.extra() > 0 ? "lotto.matchedBonus" : "lotto.matched", score.matches(), lottery.picks());
    }

    /** Such as "3", "3 + 1" or "5 + bonus", for a table. */
    public String score(Score score) {
        if (lottery.hasSecondDrum()) {
            return messages.text("lotto.scorePair", score.matches(), score.extra());
        }
        return score.extra() > 0
                ? messages.text("lotto.scoreBonus", score.matches())
                : messages.number(score.matches());
    }

    /** Such as "1 match" or "3 + 1 matches". */
    public String matches(Score score) {
        if (lottery.hasSecondDrum()) {
            return messages.text("lotto.matchesPair", score.matches(), score.extra());
        }
        String main = messages.text("lotto.matches", score.matches());
        return score.extra() > 0 ? messages.text("lotto.scoreBonus", main) : main;
    }

    /** Such as "2 matches: about 1 ticket in 5". */
    public String howUsual(Odds odds, Score score) {
        double chance = odds.chance(score);
        if (odds.ways(score).equals(odds.total())) {
            return messages.text("lotto.usualAlways", matches(score));
        }
        // "1 ticket in 1" would say nothing about a score that most tickets get.
        return chance > MOSTLY
                ? messages.text("lotto.usualMostly", matches(score), Math.min(99, Math.round(chance * 100)))
                : messages.text("lotto.usual", matches(score), sizes().rough(Math.rint(1 / chance)));
    }

    public String oneIn(Odds odds, Score score) {
        return oneIn(odds, odds.ways(score));
    }

    /** As "4 in 6" where the draws are few enough to list by hand. */
    public String oneIn(Odds odds, BigInteger ways) {
        if (odds.total().doubleValue() <= MOST_TO_LIST && ways.signum() > 0) {
            return messages.text("lotto.waysIn", ways, odds.total());
        }
        return odds.oneIn(ways)
                .map(oneIn -> messages.text("lotto.oneIn", exactUnlessHuge(oneIn)))
                .orElseGet(() -> messages.text("lotto.never"));
    }

    public SizeMessages sizes() {
        return new SizeMessages(messages);
    }

    private String exactUnlessHuge(BigDecimal oneIn) {
        if (oneIn.doubleValue() >= 1e10) {
            return sizes().rough(oneIn.doubleValue());
        }
        return messages.number(oneIn.doubleValue() < 100 ? oneIn : oneIn.setScale(0, RoundingMode.HALF_UP));
    }

    private static String rising(Collection<Integer> numbers, String separator) {
        return numbers.stream().sorted().map(String::valueOf).collect(Collectors.joining(separator));
    }
}
