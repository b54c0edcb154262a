package hunch.app.ui.chart;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.LongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A scale from 0 to {@code max}, with a grid line at each tick.
 *
 * @param stretched whether each grid line after 1 is ten times the last
 */
public record Axis(double max, List<Tick> ticks, boolean stretched) {
    private static final int MOST_STEPS = 5;

    /** A labelled value. */
    public record Tick(double value, String label) {}

    /** A plain scale with these ticks, which may be none. */
    public static Axis of(double max, List<Tick> ticks) {
        return new Axis(max, ticks, false);
    }

    /** Reaches at least {@code most}, in round steps that are whole numbers. */
    public static Axis ofCounts(double most, LongFunction<String> label) {
        return inSteps(Math.max(1, most), roundStep(Math.max(1, most / MOST_STEPS)), at -> label.apply(Math.round(at)));
    }

    /** Reaches at least {@code most}, which is above 0, in round steps. */
    public static Axis ofShares(double most, DoubleFunction<String> label) {
        return inSteps(most, roundStep(most / MOST_STEPS), label);
    }

    /** Shows one jackpot beside a million misses, but makes rare things look common. */
    public static Axis stretched(double most, LongFunction<String> label) {
        int decades = (int) Math.ceil(Math.log10(Math.max(1, most)));
        List<Tick> ticks = IntStream.rangeClosed(-1, decades)
                .mapToLong(power -> Math.round(Math.pow(10, power)))
                .mapToObj(count -> new Tick((double) count, label.apply(count)))
                .toList();
        return new Axis(Math.pow(10, decades), ticks, true);
    }

    /** How far along the scale a value lies: 0 at its start, and 1 at its end. */
    public double share(double value) {
        return stretched ? (value < 1 ? value : 1 + Math.log10(value)) / (1 + Math.log10(max)) : value / max;
    }

    /** The smallest of ..., 0.5, 1, 2, 5, 10, 20, ... that is at least so large. */
    public static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(power, 2 * power, 5 * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * power);
    }

    private static Axis inSteps(double most, double step, DoubleFunction<String> label) {
        int steps = (int) Math.ceil(most / step);
        return of(
                steps * step,
                IntStream.rangeClosed(0, steps)
                        .mapToObj(index -> new Tick(index * step, label.apply(index * step)))
                        .toList());
    }
}
