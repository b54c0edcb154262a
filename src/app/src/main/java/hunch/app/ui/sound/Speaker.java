package hunch.app.ui.sound;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Plays sounds on the system's device. Nothing of javax.sound is loaded until one is played with sound on. */
public final class Speaker implements Sounds {
    private final BooleanSupplier on;
    private @Nullable Executor player;

    public Speaker(BooleanSupplier on) {
        this.on = on;
    }

    @Override
    public void play(Sound sound) {
        if (on.getAsBoolean()) {
            if (player == null) {
                player = newPlayer();
            }
            player.execute(() -> Device.play(sound));
        }
    }

    // Only the newest sound waits, so that quick play never builds a backlog. The thread ends when idle.
    private static Executor newPlayer() {
        ThreadFactory daemon = work -> {
            var thread = new Thread(work, "hunch-sound");
            thread.setDaemon(true);
            return thread;
        };
        return new ThreadPoolExecutor(
                0,
                1,
                10,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(1),
                daemon,
                new ThreadPoolExecutor.DiscardOldestPolicy());
    }

    /** A class of its own, since verifying it loads the sound system's types. */
    static final class Device {
        private Device() {}

        interface Lines {
            SourceDataLine get(AudioFormat format) throws LineUnavailableException;
        }

        static void play(Sound sound) {
            play(sound, AudioSystem::getSourceDataLine);
        }

        static void play(Sound sound, Lines lines) {
            var format = new AudioFormat(Sound.SAMPLES_A_SECOND, Short.SIZE, 1, true, true);
            byte[] samples = sound.samples();
            try (SourceDataLine line = lines.get(format)) {
                line.open(format);
                line.start();
                line.write(samples, 0, samples.length);
                line.drain();
            } catch (LineUnavailableException | IllegalArgumentException noDevice) {
                Logger.getLogger(Speaker.class.getName()).log(Level.FINE, "No sound device", noDevice);
            }
        }
    }
}
