package hunch.core.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.chance.SplitMix;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class DetectiveCodeTest {
    @Test
    void everyLevelAndSizeComesBackFromItsCode() {
        var random = SplitMix.from(1);
        var setups = new ArrayList<DetectiveSetup>();
        for (int allowed = 1; allowed <= 30; allowed++) {
            setups.add(CaseLevel.of(1 + allowed % 7).randomSetup(random));
            setups.add(new TicketRules(DrawSize.forRounds().get(allowed % 4), allowed).randomSetup(random));
        }
        assertThat(setups)
                .map(Challenge.Detective::new)
                .allMatch(challenge -> ChallengeCode.find(challenge.code()).equals(challenge));
    }

    @Test
    void codesAndSeedsMeanTheSameForGood() {
        assertThat(new Challenge.Detective(new CaseSetup(CaseLevel.FOUR, 123_456)).code())
                .isEqualTo("44H3A-792AH");
        assertThat(new Challenge.Detective(
                                new RoundSetup(new TicketRules(DrawSize.FOUR_OF_12, 10), Balls.of(2, 5, 7, 11), 9))
                        .code())
                .isEqualTo("NYK3K-34VRXP");
        assertThat(TicketRules.of(DrawSize.FIVE_OF_20)
                        .randomSetup(SplitMix.from(7))
                        .draw())
                .hasToString("4 8 9 14 15");
    }
}
