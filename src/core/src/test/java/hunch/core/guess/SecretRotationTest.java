package hunch.core.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SecretRotationTest {
    @Property(seed = "3", tries = 50)
    void eachPassHasEverySecretOnceAndNoneComesTwiceRunning(
            @ForAll @IntRange(min = 2, max = 9) int size, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        var met = new ArrayList<Integer>();
        while (met.size() < 4 * size) {
            int secret = SecretRotation.next(Secrets.every(size), met, random);
            assertThat(met.subList(Math.max(0, met.size() - 1), met.size())).doesNotContain(secret);
            met.add(secret);
        }

        for (int start = 0; start < met.size(); start += size) {
            assertThat(met.subList(start, start + size)).doesNotHaveDuplicates();
        }
    }

    @Test
    void aSecretThatChanceHasLeftOutComesNext() {
        Secrets secrets = Secrets.at(new int[] {4, 7, 9});

        assertThat(SecretRotation.next(secrets, List.of(4, 4, 9, 4), new SplittableRandom(1)))
                .isEqualTo(7);
    }

    @Test
    void aNewPassBeginsOnceEverySecretHasCome() {
        var random = new SplittableRandom(1);
        assertThat(Stream.generate(() -> SecretRotation.next(Secrets.every(3), List.of(0, 1, 2), random))
                        .limit(20))
                .containsOnly(0, 1);
        assertThat(Stream.generate(() -> SecretRotation.next(Secrets.every(3), List.of(0, 1, 2, 1, 2), random))
                        .limit(20))
                .containsOnly(0);
    }
}
