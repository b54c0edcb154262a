package hunch.core.detective;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DetectiveRulesTest {
    @Test
    void roundsHaveFourSizesInTheOrderThatCodesHold() {
        assertThat(DrawSize.forRounds())
                .containsExactly(DrawSize.TWO_OF_6, DrawSize.THREE_OF_9, DrawSize.FOUR_OF_12, DrawSize.FIVE_OF_20)
                .allSatisfy(size ->
                        assertThat(DrawSize.forRound(size.picks(), size.pool())).contains(size));
        assertThat(DrawSize.forRound(5, 15)).isEmpty();
        assertThat(DrawSize.forRound(3, 12)).isEmpty();
    }

    @Test
    void eachLevelLeadsToTheNextUpToSeven() {
        assertThat(CaseLevel.ONE.next()).contains(CaseLevel.TWO);
        assertThat(CaseLevel.SIX.next()).contains(CaseLevel.SEVEN);
        assertThat(CaseLevel.SEVEN.next()).isEmpty();
    }
}
