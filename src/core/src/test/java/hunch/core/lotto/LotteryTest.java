package hunch.core.lotto;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.input.Refusal;
import org.junit.jupiter.api.Test;

class LotteryTest {
    private final Lottery plain = new Lottery(1, 1, 2, false);

    @Test
    void scoresRunFromNothingToTheJackpot() {
        assertThat(plain.scores()).containsExactly(new Score(0, 0), new Score(1, 0));
        assertThat(plain.withBonus().scores()).containsExactly(new Score(0, 0), new Score(0, 1), new Score(1, 0));
        assertThat(plain.withSecondDrum(1, 1).scores())
                .containsExactly(new Score(0, 0), new Score(0, 1), new Score(1, 0), new Score(1, 1));
    }

    @Test
    void aSecondDrumHasLimits() {
        assertThat(plain.withSecondDrum(5, 100).jackpot()).isEqualTo(new Score(1, 5));
        assertRefused(() -> plain.withSecondDrum(0, 0), new Refusal.ExtraPickCount(5));
        assertRefused(() -> plain.withSecondDrum(6, 10), new Refusal.ExtraPickCount(5));
        assertRefused(() -> plain.withSecondDrum(3, 2), new Refusal.ExtraRange(3, 100));
        assertRefused(() -> plain.withSecondDrum(1, 101), new Refusal.ExtraRange(1, 100));
    }

    @Test
    void otherMixesAreRefusedWithTheReason() {
        var repeats = new Lottery(1, 1, 2, true);
        assertRefused(() -> plain.withBonus().withSecondDrum(1, 5), new Refusal.BonusWithExtra());
        assertRefused(() -> plain.withSecondDrum(1, 5).withBonus(), new Refusal.BonusWithExtra());
        assertRefused(repeats::withBonus, new Refusal.RepeatsWithExtra());
        assertRefused(() -> repeats.withSecondDrum(1, 5), new Refusal.RepeatsWithExtra());
        assertRefused(new Lottery(2, 1, 2, false)::withBonus, new Refusal.NoBonusBallLeft());
    }

    @Test
    void ofTwoPresetsWithOneShapeThePreferredIsFound() {
        Lottery shared = Preset.EUROMILLIONS.lottery();
        assertThat(Preset.matching(shared, Preset.EUROJACKPOT)).contains(Preset.EUROJACKPOT);
        assertThat(Preset.matching(shared, Preset.CLASSIC)).contains(Preset.EUROMILLIONS);
        assertThat(Preset.matching(plain.withBonus(), Preset.CLASSIC)).isEmpty();
    }
}
