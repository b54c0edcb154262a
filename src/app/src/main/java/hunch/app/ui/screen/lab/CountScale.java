package hunch.app.ui.screen.lab;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Turns counts into lengths on a chart.
 *
 * @param step the count between two grid lines; 0 where each line is ten times the last
 */
public record CountScale(long step, int lines) {
    /** Stretched shows one jackpot beside a million misses, but makes rare scores look common. */
    public enum Kind {
        PLAIN,
        STRETCHED
    }

    private static final int MOST_PLAIN_LINES = 5;

    static CountScale fitting(Kind kind, double most) {
        if (kind == Kind.STRETCHED) {
            return new CountScale(0, 1 + (int) Math.ceil(Math.log10(Math.max(1, most))));
        }
        long step = LongStream.iterate(1, power -> 10 * power)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(round -> round * MOST_PLAIN_LINES >= most)
                .findFirst()
                .orElseThrow();
        return new CountScale(step, Math.max(1, (int) Math.ceil(most / step)));
    }

    /** How far along the scale a count lies, from 0 to 1. */
    double share(double count) {
        if (step > 0) {
            return count / step / lines;
        }
        return (count < 1 ? count : 1 + Math.log10(count)) / lines;
    }

    long count(int line) {
        return step > 0 || line == 0 ? line * step : Math.round(Math.pow(10, line - 1));
    }

    List<Plot.Tick> ticks(Function<Long, String> label) {
        return IntStream.rangeClosed(0, lines)
                .mapToObj(line -> new Plot.Tick((double) line / lines, label.apply(count(line))))
                .toList();
    }
}
