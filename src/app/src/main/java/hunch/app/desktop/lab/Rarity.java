package hunch.app.desktop.lab;

import hunch.app.desktop.base.Choice;
import hunch.app.text.LottoWords;
import hunch.app.text.SizeWords;
import hunch.app.text.Words;
import hunch.core.lotto.Life;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** A rare score's chance, in sizes that a person can picture. */
public final class Rarity implements Exhibit {
    /** The sizes of one chance. */
    public static final class Sizes {
        private final Words words;
        private final LottoWords lotto;
        private final Odds odds;
        private final Score score;

        Sizes(Words words, Lottery lottery, Score score) {
            this.words = words;
            this.lotto = words.about(lottery);
            this.odds = new Odds(lottery);
            this.score = score;
        }

        public String getOneIn() {
            return lotto.oneIn(odds, score);
        }

        public int getCoins() {
            return SizeWords.tosses(odds.chance(score));
        }

        public String getTosses() {
            return words.text("lab.rareTosses", lotto.sizes().headsInARow(odds.chance(score)));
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

    Rarity(Words words, Lottery lottery) {
        var odds = new Odds(lottery);
        LottoWords lotto = words.about(lottery);
        List<Score> rare = lottery.scores().stream()
                .filter(each -> each.equals(lottery.jackpot()) || (odds.chance(each) > 0 && odds.chance(each) <= 0.5))
                .toList();
        score = new Choice<>(rare, lotto::matches, lottery.jackpot());
        sizes = score.valueProperty().map(chosen -> new Sizes(words, lottery, chosen));
    }

    @Override
    public String template() {
        return "lab-rare";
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
