package hunch.app.ui.screen.lab;

import hunch.app.messages.LottoMessages;
import hunch.app.messages.Messages;
import hunch.app.messages.SizeMessages;
import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Life;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** A rare score's chance, in sizes that a person can picture. */
public final class Rarity implements LabTab {
    /** The sizes of one chance. */
    public static final class Sizes {
        private final Messages messages;
        private final LottoMessages lotto;
        private final Odds odds;
        private final Score score;

        Sizes(Messages messages, Lottery lottery, Score score) {
            this.messages = messages;
            this.lotto = messages.about(lottery);
            this.odds = new Odds(lottery);
            this.score = score;
        }

        public String getOneIn() {
            return lotto.oneIn(odds, score);
        }

        public int getCoins() {
            return SizeMessages.tosses(odds.chance(score));
        }

        public String getTosses() {
            return messages.text("lab.rareTosses", lotto.sizes().headsInARow(odds.chance(score)));
        }

        public String getSecond() {
            return lotto.sizes().seconds(1 / odds.chance(score));
        }

        public String getWait() {
            return lotto.sizes().weekly(1 / odds.chance(score));
        }

        public String getLives() {
            return lotto.sizes().lives(odds.chanceWithin(score, Life.DRAWS));
        }
    }

    private final Choice<Score> score;
    private final ObservableValue<Sizes> sizes;

    Rarity(Messages messages, Lottery lottery) {
        var odds = new Odds(lottery);
        LottoMessages lotto = messages.about(lottery);
        List<Score> rare = lottery.scores().stream()
                .filter(each -> each.equals(lottery.jackpot()) || (odds.chance(each) > 0 && odds.chance(each) <= 0.5))
                .toList();
        score = new Choice<>(rare, lotto::matches, lottery.jackpot());
        sizes = score.valueProperty().map(chosen -> new Sizes(messages, lottery, chosen));
    }

    @Override
    public String template() {
        return "lab/lab-rare";
    }

    public Choice<Score> getScore() {
        return score;
    }

    public Sizes getSizes() {
        return sizes.getValue();
    }

    public ObservableValue<Sizes> sizesProperty() {
        return sizes;
    }
}
