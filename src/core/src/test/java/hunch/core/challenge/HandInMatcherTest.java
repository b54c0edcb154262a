package hunch.core.challenge;

import static hunch.core.challenge.Pupils.CLASSIC;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HandInMatcherTest {
    private static final HandIn ADA = Pupils.halving(CLASSIC, "Ada Lovelace");
    private static final HandIn BO = Pupils.halving(CLASSIC, "Bo");

    @Test
    void aCodeIsReadOnlyAsItsOwnPupils() {
        assertThat(HandIn.read(CLASSIC, ADA.pupil(), ADA.code()).map(HandIn::line))
                .contains(ADA.line());
        assertThat(HandIn.read(CLASSIC, BO.pupil(), ADA.code())).isEmpty();
    }

    @Test
    void theEndOfADamagedCodeStillTellsItsAssignment() {
        var other = new Assignment(CLASSIC.rules(), 3, false, 12);
        var matcher = new HandInMatcher(List.of(other, CLASSIC), any -> List.of());
        String damaged = ADA.code().substring(3).toLowerCase(Locale.ROOT);
        assertThat(matcher.likelyAssignment(damaged)).contains(CLASSIC);
        assertThat(HandInMatcher.of(other).likelyAssignment(damaged)).isEmpty();
        assertThat(matcher.likelyAssignment("C9")).isEmpty();
        assertThat(matcher.likelyAssignment("?".repeat(12))).isEmpty();
    }

    @Test
    void aMatcherKnowsWhetherItHasARegister() {
        assertThat(HandInMatcher.of(CLASSIC).knowsPupils()).isFalse();
        assertThat(new HandInMatcher(List.of(CLASSIC), any -> List.of(Set.of(BO.pupil()))).knowsPupils())
                .isTrue();
    }

    @Test
    void aSecondGoIsTakenOnlyWithItsName() {
        var matcher = new HandInMatcher(List.of(CLASSIC), any -> List.of(Set.of(BO.pupil())), any -> true);
        BigInteger code = CodeText.HAND_IN.at(BO.code(), 0).orElseThrow().number();
        assertThat(matcher.playedByAPupil(code, Set.of())).isEmpty();
        assertThat(matcher.playedByAPupil(code, Set.of(BO.pupil())).map(HandIn::line))
                .contains(BO.line());
    }
}
