package hunch.app.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    @ParameterizedTest
    @EnumSource
    void eachIsShortSoftAndEndsWithoutAClick(Sound sound) {
        ShortBuffer buffer = ByteBuffer.wrap(sound.samples()).asShortBuffer();
        int[] levels = IntStream.range(0, buffer.limit())
                .map(at -> Math.abs(buffer.get(at)))
                .toArray();
        assertThat(levels.length).isLessThan(Sound.SAMPLES_A_SECOND);
        assertThat(IntStream.of(levels).max().orElseThrow()).isBetween(Short.MAX_VALUE / 20, Short.MAX_VALUE / 2);
        assertThat(levels).startsWith(0).endsWith(0);
    }

    @Test
    void aGuessSoundsAtItsPitch() {
        ShortBuffer buffer = ByteBuffer.wrap(Sound.GUESS.samples()).asShortBuffer();
        long cyclesInATenth = IntStream.range(1, Sound.SAMPLES_A_SECOND / 10)
                .filter(at -> buffer.get(at - 1) <= 0 && buffer.get(at) > 0)
                .count();
        assertThat(cyclesInATenth).isEqualTo(66);
    }

    @Test
    void aSoundIsWrittenWholeAndItsLineClosed() {
        var calls = new ArrayList<String>();
        var line = (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (proxy, method, args) -> {
                    boolean write = method.getName().equals("write");
                    calls.add(write ? "write " + args[2] : method.getName());
                    return write ? args[2] : null;
                });

        Speaker.Device.play(Sound.BALL, format -> line);

        assertThat(calls).containsExactly("open", "start", "write " + Sound.BALL.samples().length, "drain", "close");
    }

    @Test
    void aBusyDeviceIsPassedOverInSilence() {
        assertThatCode(() -> Speaker.Device.play(Sound.BALL, format -> {
                    throw new LineUnavailableException();
                }))
                .doesNotThrowAnyException();
    }
}
