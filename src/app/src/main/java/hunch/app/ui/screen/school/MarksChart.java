package hunch.app.ui.screen.school;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.model.PupilMark;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartBar;
import hunch.core.coach.Coach;
import hunch.core.guess.Round;
import hunch.core.guess.Secrets;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A class's counts along a scale, and a caption that says how to read them. */
public record MarksChart(String caption, List<ChartBar> bars) {
    static final MarksChart NONE = new MarksChart("", List.of());

    private static final int SKILL_STEP = 20;
    private static final int TOP_SKILL = 100;
    // Every alphabet gets a bar for each letter. Longer scales are cut into stretches.
    private static final int MOST_BARS = 33;
    private static final int STRETCHES = 20;

    static MarksChart ofSkill(Messages messages, List<PupilMark> marks, OptionalInt atRandom) {
        int[] skills =
                marks.stream().flatMapToInt(mark -> mark.skill().stream()).toArray();
        if (skills.length == 0) {
            return NONE;
        }
        var bars = new ArrayList<ChartBar>();
        for (int low = 0; low < TOP_SKILL; low += SKILL_STEP) {
            var span = new Span(low, low + SKILL_STEP == TOP_SKILL ? TOP_SKILL : low + SKILL_STEP - 1);
            int count = (int) IntStream.of(skills).filter(span::contains).count();
            bars.add(new ChartBar(messages, messages.text("marks.band", low, span.last()), count, ChartBar.Tone.PLAIN));
        }
        long mean = Math.round(IntStream.of(skills).average().orElseThrow());
        return new MarksChart(messages.text("marks.mean", mean, atRandom.orElse(0)), bars);
    }

    /** Along the possible secrets, so that the middle of the chart is the middle of the dictionary's secrets too. */
    static MarksChart ofFirstGuesses(Messages messages, List<PupilMark> marks) {
        if (marks.isEmpty()) {
            return NONE;
        }
        Round opening = marks.get(0).handIn().rounds().get(0).before(0);
        Secrets secrets = opening.rules().scale().secrets();
        int size = secrets.count();
        int bars = size <= MOST_BARS ? size : STRETCHES;
        IntUnaryOperator barOf = position -> Math.min(size - 1, secrets.before(position)) * bars / size;
        int[] counts = new int[bars];
        marks.forEach(mark -> mark.firstGuesses().forEach(guess -> counts[barOf.applyAsInt(guess)]++));
        Span best = Coach.advise(opening).best();
        var good = new Span(barOf.applyAsInt(best.first()), barOf.applyAsInt(best.last()));
        GuessMessages game = messages.about(opening.rules());
        return new MarksChart(
                messages.text("marks.best", game.span(best)),
                IntStream.range(0, bars)
                        .mapToObj(bar -> new ChartBar(
                                messages,
                                game.value(secrets.get((bar * size + bars - 1) / bars)),
                                counts[bar],
                                good.contains(bar) ? ChartBar.Tone.GOOD : ChartBar.Tone.PLAIN))
                        .toList());
    }

    public String getCaption() {
        return caption;
    }

    public Chart getChart() {
        return Chart.ofBars(bars);
    }
}
