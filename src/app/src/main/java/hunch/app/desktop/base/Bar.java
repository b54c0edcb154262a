package hunch.app.desktop.base;

import hunch.app.text.Words;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One bar of a chart of counts.
 *
 * @param figure the count, as it is written above the bar
 */
public record Bar(String name, int count, String figure, Tone tone) {
    /** What the bar stands for. */
    public enum Tone {
        PLAIN,
        GOOD,
        /** Not on the scale of the others, and so named by a word. */
        APART
    }

    public Bar(Words words, String name, int count, Tone tone) {
        this(name, count, words.number(count), tone);
    }

    /** For a screen reader. */
    public static String describe(List<Bar> bars) {
        return bars.stream()
                .filter(bar -> bar.count > 0)
                .map(bar -> bar.name + ": " + bar.figure)
                .collect(Collectors.joining(", "));
    }
}
