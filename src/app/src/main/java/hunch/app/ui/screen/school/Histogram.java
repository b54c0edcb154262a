package hunch.app.ui.screen.school;

import hunch.app.messages.GuessMessages;
import hunch.app.messages.Messages;
import hunch.app.service.school.Marks;
import hunch.app.ui.chart.Chart;
import hunch.app.ui.chart.ChartBar;
import hunch.core.coach.Coach;
import hunch.core.guess.Round;
import hunch.core.guess.Secrets;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Counts along a scale, and a caption that says in words which of them are the good ones. */
public record Histogram(String caption, List<ChartBar> bars) {
    private static final Histogram NONE = new Histogram("", List.of());
    private static final int SKILL_STEP = 20;
    private static final int TOP_SKILL = 100;
    // Every alphabet gets a bar for each letter. Longer scales are cut into stretches.
    private static final int MOST_BARS = 33;
    private static final int STRETCHES = 20;

    static Histogram ofSkill(Messages messages, Marks marks) {
        if (marks.meanSkill().isEmpty()) {
            return NONE;
        }
        var bars = new ArrayList<ChartBar>();
        for (int low = 0; low < TOP_SKILL; low += SKILL_STEP) {
            var span = new Span(low, low + SKILL_STEP == TOP_SKILL ? TOP_SKILL : low + SKILL_STEP - 1);
            long count = marks.all().stream()
                    .filter(mark -> span.contains(mark.skill().orElse(-1)))
                    .count();
            bars.add(new ChartBar(
                    messages,
                    messages.text("marks.band", low, span.last()),
                    (int) count,
                    tone(low >= Coach.GOOD_SKILL)));
        }
        return new Histogram(
                messages.text(
                        "marks.mean",
                        marks.pupils(),
                        Math.round(marks.meanSkill().orElseThrow())),
                bars);
    }

    /** Along the possible secrets, so that the middle of the chart is the middle of the dictionary's secrets too. */
    static Histogram ofFirstGuesses(Messages messages, Marks marks) {
        if (marks.all().isEmpty()) {
            return NONE;
        }
        Round opening = marks.all().get(0).handIn().rounds().get(0).before(0);
        Secrets secrets = opening.rules().scale().secrets();
        int size = secrets.count();
        int bars = size <= MOST_BARS ? size : STRETCHES;
        IntUnaryOperator barOf = position -> Math.min(size - 1, secrets.before(position)) * bars / size;
        int[] counts = new int[bars];
        marks.all().forEach(mark -> mark.firstGuesses().forEach(guess -> counts[barOf.applyAsInt(guess)]++));
        Span best = Coach.advise(opening).best();
        var good = new Span(barOf.applyAsInt(best.first()), barOf.applyAsInt(best.last()));
        GuessMessages game = messages.about(opening.rules());
        return new Histogram(
                messages.text("marks.best", game.span(best)),
                IntStream.range(0, bars)
                        .mapToObj(bar -> new ChartBar(
                                messages,
                                game.value(secrets.get((bar * size + bars - 1) / bars)),
                                counts[bar],
                                tone(good.contains(bar))))
                        .toList());
    }

    public String getCaption() {
        return caption;
    }

    public Chart getChart() {
        return Chart.ofBars(bars);
    }

    private static ChartBar.Tone tone(boolean good) {
        return good ? ChartBar.Tone.GOOD : ChartBar.Tone.PLAIN;
    }
}
