package hunch.app.ui.screen.lab;

import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.core.lotto.Score;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.Observable;

/** The lab's ticket and a rival, at first the lowest numbers, against the very same draws. */
public final class TwoTickets extends Experiment<TwoTickets.Race, ScoreRows> {
    /** Two runs in step. */
    record Race(SimulationRun first, SimulationRun second) implements Snapshot<Race> {
        @Override
        public Race next() {
            return new Race(first.next(), second.next());
        }

        @Override
        public double progress() {
            return first.progress();
        }
    }

    private final TicketViewModel rival;
    private final Choice<RunLength> length;

    TwoTickets(ExperimentContext apparatus) {
        super(apparatus, new ExperimentRunner<>(apparatus));
        length = apparatus.lengths(
                RunLength.MILLION,
                List.of(RunLength.HUNDRED, RunLength.TEN_THOUSAND, RunLength.MILLION, RunLength.HUNDRED_MILLION));
        rival = new TicketViewModel(messages, lottery, new Field());
        rival.fill(new Ticket(
                lottery,
                IntStream.range(lottery.from(), lottery.from() + lottery.picks())
                        .boxed()
                        .toList(),
                IntStream.rangeClosed(1, lottery.extraPicks()).boxed().toList()));
    }

    @Override
    public String template() {
        return "lab/lab-pair";
    }

    public Field getRival() {
        return rival.getEntry();
    }

    public Choice<RunLength> getLength() {
        return length;
    }

    @Override
    List<Field> fields() {
        return List.of(apparatus.ticket().getEntry(), getRival());
    }

    @Override
    List<Observable> options() {
        return List.of(length.valueProperty());
    }

    @Override
    Optional<Race> begin() {
        long seed = apparatus.seeds().getAsLong();
        Function<Ticket, SimulationRun> run =
                ticket -> SimulationRun.of(new Simulation(ticket, seed), lottery, length.getValue());
        return apparatus
                .ticket()
                .submit()
                .flatMap(first -> rival.submit().map(second -> new Race(run.apply(first), run.apply(second))));
    }

    @Override
    ExperimentResult<ScoreRows> read(List<Race> runs) {
        var tables = new ScoreTables(messages, lottery, CountScale.Kind.PLAIN, awaitsPrediction());
        if (runs.isEmpty()) {
            Tally none = Tally.empty(lottery);
            return new ExperimentResult<>(
                    messages.text("lab.pairQuestion"),
                    tables.pair(none, none, length.getValue().draws()),
                    messages.text("lab.pairReady"),
                    null);
        }
        Tally first = runs.get(0).first().tally();
        Tally second = runs.get(0).second().tally();
        long yours = matches(first);
        long theirs = matches(second);
        String gap = sizes.share((double) Math.abs(yours - theirs) / Math.max(1, Math.max(yours, theirs)));
        return new ExperimentResult<>(
                messages.text("lab.pairAhead", Long.compare(yours, theirs), gap),
                tables.pair(first, second, first.draws()),
                messages.text("lab.pairTotals", first.draws(), yours, theirs),
                null);
    }

    private long matches(Tally tally) {
        List<Score> scores = lottery.scores();
        return IntStream.range(0, scores.size())
                .mapToLong(rank -> tally.counts().get(rank)
                        * (scores.get(rank).matches() + scores.get(rank).extra()))
                .sum();
    }
}
