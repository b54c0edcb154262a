package hunch.app.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedDrawsTest {
    @ParameterizedTest
    @EnumSource(Preset.class)
    void aDrawIsReadBackWhole(Preset preset) {
        var random = new SplittableRandom(3);
        Lottery lottery = preset.lottery();
        Draw draw = Ticket.quickPick(lottery, random).play(random);
        assertThat(SavedDraws.setting(SavedDraws.setting(lottery))).isEqualTo(lottery);
        assertThat(SavedDraws.draw(lottery, SavedDraws.moves(draw), SavedDraws.secret(draw)))
                .isEqualTo(draw);
        assertThat(Ticket.parse(lottery, SavedDraws.playedCell(draw))).isEqualTo(draw.ticket());
    }

    @Test
    void aPlainLotteryIsSpelledAsItAlwaysWas() {
        Draw draw = SavedDraws.draw(SavedDraws.setting("1 9 3 repeats"), "1 2 3", "3 3 1");
        assertThat(draw.ticket().lottery()).isEqualTo(new Lottery(3, 1, 9, true));
        assertThat(SavedDraws.setting(Lottery.CLASSIC)).isEqualTo("1 39 6 unique");
        assertThat(SavedDraws.score(draw)).isEqualTo(2);
        assertThat(SavedDraws.answerCell(draw)).isEqualTo("[3 3 1]");
        assertThat(SavedDraws.resultCell(draw)).isEqualTo("2");
    }

    @Test
    void aSecondDrumIsKeptApart() {
        Draw draw = SavedDraws.draw(SavedDraws.setting("1 69 5 extra-1-of-26"), "5 9 23 44 61 9", "44 5 1 2 3 9");
        assertThat(draw.ticket().lottery()).isEqualTo(Preset.POWERBALL.lottery());
        assertThat(SavedDraws.score(draw)).isEqualTo(5);
        assertThat(SavedDraws.answerCell(draw)).isEqualTo("[44 5 1 2 3 + 9]");
        assertThat(SavedDraws.resultCell(draw)).isEqualTo("2+1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1 39 6", "1 39 6 other", "1 39 6 extra-0-of-0", "1 6 6 bonus", "a 39 6 unique"})
    void aSettingThatWasNeverWrittenIsRefused(String text) {
        assertThatThrownBy(() -> SavedDraws.setting(text)).isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @CsvSource({"1, 1 2", "1 2 3, 1 2", "1 2, 1", "1 2, 1 2 3"})
    void aRowWithTheWrongCountOfNumbersIsRefused(String moves, String secret) {
        assertThatThrownBy(() -> SavedDraws.draw(Preset.BLACKBOARD.lottery(), moves, secret))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
