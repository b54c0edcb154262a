package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One bar of a chart of counts.
 *
 * @param figure the count, as it is written above the bar
 */
public record ChartBar(String name, int count, String figure, Tone tone) {
    /** What the bar stands for. */
    public enum Tone {
        PLAIN,
        GOOD,
        /** Not on the scale of the others, and so named by a word. */
        APART
    }

    public ChartBar(Messages messages, String name, int count, Tone tone) {
        this(name, count, messages.number(count), tone);
    }

    /** For a screen reader. */
    public static String describe(List<ChartBar> bars) {
        return bars.stream()
                .filter(bar -> bar.count > 0)
                .map(bar -> bar.name + ": " + bar.figure)
                .collect(Collectors.joining(", "));
    }
}
