package hunch.app.service.learn;

import hunch.core.guess.Scale;
import java.util.List;
import java.util.stream.Stream;

/**
 * Placing a prediction on each of some bars of a chart, before a run fills them. A prediction is judged against the
 * odds, so that the run's luck neither helps nor harms.
 *
 * @param possible every draw that the drum can make
 * @param runLength how many draws the run has
 * @param asked the indexes of the bars to predict, in turn
 * @param placed the predictions so far
 */
public record PredictionTask(
        Remark story,
        List<List<Integer>> possible,
        List<Bar> bars,
        int runLength,
        List<Integer> asked,
        List<Integer> placed)
        implements Task {

    /**
     * One result that a draw can have.
     *
     * @param ways the possible draws that give it
     * @param count how often it comes in the run
     */
    public record Bar(Remark label, List<List<Integer>> ways, int count) {}

    /** A click on the chart is rounded to this. Every right prediction is a multiple of it. */
    public static final int STEP = 50;

    enum Kind {
        PREDICT,
        NEXT_BAR,
        WAYS,
        WELL_PREDICTED,
        BADLY_PREDICTED
    }

    /** The index of the bar that is being predicted or, once the task has ended, was last. */
    public int current() {
        return asked.get(outcome() == Outcome.GOING ? placed.size() : placed.size() - 1);
    }

    @Override
    public Outcome outcome() {
        int last = placed.size() - 1;
        if (last >= 0 && 2 * Math.abs(placed.get(last) - expected(asked.get(last))) > STEP) {
            return Outcome.MISSED;
        }
        return placed.size() == asked.size() ? Outcome.SOLVED : Outcome.GOING;
    }

    @Override
    public Remark question() {
        return Remark.of(Kind.PREDICT, runLength, bars.get(current()).label());
    }

    @Override
    public Remark remark() {
        if (outcome() == Outcome.GOING) {
            return placed.isEmpty() ? story : Remark.of(Kind.NEXT_BAR, story);
        }
        return Remark.of(
                outcome() == Outcome.SOLVED ? Kind.WELL_PREDICTED : Kind.BADLY_PREDICTED,
                reason(),
                bars.get(current()).count());
    }

    @Override
    public Scale.Numbers numbers() {
        return new Scale.Numbers(0, runLength);
    }

    @Override
    public PredictionTask pick(int count) {
        return new PredictionTask(
                story,
                possible,
                bars,
                runLength,
                asked,
                Stream.concat(placed.stream(), Stream.of(count)).toList());
    }

    @Override
    public int hint() {
        return expected(current());
    }

    @Override
    public Remark reason() {
        return Remark.of(Kind.WAYS, bars.get(current()).ways().size(), possible.size(), hint(), runLength);
    }

    @Override
    public Object identity() {
        return List.of(story, possible, runLength, asked);
    }

    private int expected(int bar) {
        return runLength * bars.get(bar).ways().size() / possible.size();
    }
}
