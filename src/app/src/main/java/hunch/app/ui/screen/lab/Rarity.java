package hunch.app.ui.screen.lab;

import hunch.app.messages.Messages;
import hunch.app.messages.SizeMessages;
import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Life;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import java.util.List;

/** A score's chance, in sizes that a person can picture. */
public record Rarity(Messages messages, Lottery lottery, Score score) {

    /** The jackpot, and the scores that are possible but not likely. */
    static Choice<Score> scores(Messages messages, Lottery lottery) {
        var odds = new Odds(lottery);
        List<Score> rare = lottery.scores().stream()
                .filter(each -> each.equals(lottery.jackpot()) || (odds.chance(each) > 0 && odds.chance(each) <= 0.5))
                .toList();
        return new Choice<>(rare, messages.about(lottery)::matches, lottery.jackpot());
    }

    public String getOneIn() {
        return messages.about(lottery).oneIn(new Odds(lottery), score);
    }

    public int getCoins() {
        return SizeMessages.tosses(chance());
    }

    public String getTosses() {
        return messages.text("lab.rareTosses", sizes().headsInARow(chance()));
    }

    public String getSecond() {
        return sizes().seconds(1 / chance());
    }

    public String getWait() {
        return sizes().weekly(1 / chance());
    }

    public String getLives() {
        return sizes().lives(new Odds(lottery).chanceWithin(score, Life.DRAWS));
    }

    private double chance() {
        return new Odds(lottery).chance(score);
    }

    private SizeMessages sizes() {
        return messages.about(lottery).sizes();
    }
}
