package hunch.app.ui.sound;

import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** A short, soft sound, described by its notes. None is ever the only cue. */
public enum Sound {
    GUESS(0.09, 0, "E5"),
    BALL(0.05, 0.035, "G4 D5"),
    CAUGHT(0.12, 0.08, "C5 G5 C5 G5"),
    WIN(0.3, 0.09, "C5 E5 G5 C6"),
    LOSS(0.26, 0.16, "G4 E4 C4");

    static final int SAMPLES_A_SECOND = 22_050;

    private static final String SEMITONES = "C D EF G A B";
    private static final double VOLUME = 0.16;
    private static final double ATTACK_SECONDS = 0.006;

    private final double ringSeconds;
    private final double gapSeconds;
    private final String notes;

    Sound(double ringSeconds, double gapSeconds, String notes) {
        this.ringSeconds = ringSeconds;
        this.gapSeconds = gapSeconds;
        this.notes = notes;
    }

    /** The sound as signed 16-bit mono samples, high byte first. */
    byte[] samples() {
        double[] pitches =
                Stream.of(notes.split(" ", -1)).mapToDouble(Sound::hertz).toArray();
        int length = (int) (SAMPLES_A_SECOND * ((pitches.length - 1) * gapSeconds + 2 * ringSeconds));
        ByteBuffer samples = ByteBuffer.allocate(length * Short.BYTES);
        for (int sample = 0; sample < length; sample++) {
            double level = 0;
            for (int note = 0; note < pitches.length; note++) {
                level += chime(pitches[note], (double) sample / SAMPLES_A_SECOND - note * gapSeconds);
            }
            samples.putShort((short) (Short.MAX_VALUE * VOLUME * level));
        }
        return samples.array();
    }

    // A sine with a little of its octave. It starts and ends at nothing, or the speaker would click.
    private double chime(double hertz, double seconds) {
        double left = 1 - seconds / (2 * ringSeconds);
        if (seconds < 0 || left < 0) {
            return 0;
        }
        double phase = 2 * Math.PI * hertz * seconds;
        return Math.min(1, seconds / ATTACK_SECONDS)
                * left
                * left
                * left
                * (Math.sin(phase) + 0.2 * Math.sin(2 * phase));
    }

    private static double hertz(String note) {
        int fromA4 = SEMITONES.indexOf(note.charAt(0)) - SEMITONES.indexOf('A') + 12 * (note.charAt(1) - '4');
        return 440 * Math.pow(2, fromA4 / 12.0);
    }
}
