package hunch.app.ui.chart;

import hunch.app.messages.Messages;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One bar of a {@link Chart}.
 *
 * @param name what stands under it
 * @param figure what stands above it, which is usually the count
 */
public record ChartBar(String name, int count, String figure, Tone tone) {
    /** What the bar stands for. */
    public enum Tone {
        PLAIN,
        GOOD,
        /** The one to look at. */
        MARKED,
        /** Not on the scale of the others, so it comes last and always shows its name. */
        APART
    }

    /** Shows its count above it, unless that is 0. */
    public ChartBar(Messages messages, String name, int count, Tone tone) {
        this(name, count, count == 0 ? "" : messages.number(count), tone);
    }

    /** For a screen reader. */
    public static String describe(List<ChartBar> bars) {
        return bars.stream()
                .filter(bar -> !bar.figure.isEmpty())
                .map(bar -> bar.name + ": " + bar.figure)
                .collect(Collectors.joining(", "));
    }
}
