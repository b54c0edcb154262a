package hunch.core.chance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitMixTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 1, -7, 20_812})
    void agreesWithTheJdksSplitMix64(long seed) {
        var theirs = new SplittableRandom(seed);
        RandomGenerator ours = SplitMix.from(seed);
        for (int index = 0; index < 5; index++) {
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
        }
    }
}
