package hunch.app.ui.screen.lab;

import hunch.app.ui.chart.TallyTable;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.screen.lotto.TicketViewModel;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The lab's ticket and a rival, at first the lowest numbers, against the very same draws. */
public final class TwoTickets extends Experiment<TwoTickets.PairedRuns> {
    /** Two runs in step. */
    record PairedRuns(SimulationRun first, SimulationRun second) implements RunFrame<PairedRuns> {
        @Override
        public PairedRuns next() {
            return new PairedRuns(first.next(), second.next());
        }

        @Override
        public double progress() {
            return first.progress();
        }
    }

    private final Field rival = new Field();
    private final Choice<RunLength> length;

    TwoTickets(ExperimentContext context) {
        super(context);
        length = context.lengths(
                RunLength.TEN_THOUSAND,
                RunLength.HUNDRED,
                RunLength.TEN_THOUSAND,
                RunLength.MILLION,
                RunLength.HUNDRED_MILLION);
        refreshOn(length.valueProperty());
        // There is one line for both fields' refusals.
        rival.lineProperty().subscribe((was, now) -> {
            if (now.isProblem()) {
                getEntry().note(messages.text("lab.rivalRefused", now.getText()));
            } else if (was.isProblem()) {
                getEntry().clear();
            }
        });
    }

    @Override
    public String template() {
        return "lab/two-tickets";
    }

    public Field getRival() {
        return rival;
    }

    public Choice<RunLength> getLength() {
        return length;
    }

    void takeOver(TwoTickets before) {
        rival.setText(before.rival.getText());
        length.setValue(before.length.getValue());
        takeOverRuns(before);
    }

    @Override
    void reset() {
        Lottery lottery = lottery();
        Ticket lowest = inARow(lottery, lottery.from());
        boolean taken = Ticket.numbersIn(lottery, getEntry().getText()).equals(lowest.numbers());
        rivalTicket().fill(taken ? inARow(lottery, lottery.to() - lottery.picks() + 1) : lowest);
        super.reset();
    }

    @Override
    Optional<PairedRuns> begin() {
        long seed = context.seeds().getAsLong();
        Function<Ticket, SimulationRun> run =
                ticket -> SimulationRun.of(new Simulation(ticket, seed), length.getValue());
        return ticket().submit()
                .flatMap(first ->
                        rivalTicket().submit().map(second -> new PairedRuns(run.apply(first), run.apply(second))));
    }

    @Override
    ExperimentResult describe() {
        var tables = new TallyTable(messages, lottery(), false, false);
        if (runs().isEmpty()) {
            Tally none = Tally.empty(lottery());
            return ExperimentResult.of(messages.text("lab.pairQuestion"), messages.text("lab.pairReady"))
                    .with(tables.pair(none, none, length.getValue().draws()));
        }
        SimulationRun first = runs().get(0).first();
        SimulationRun second = runs().get(0).second();
        long yours = matches(first.tally());
        long theirs = matches(second.tally());
        long gap = Math.abs(yours - theirs);
        long usual = new Odds(lottery())
                .usualGap(first.simulation().ticket(), second.simulation().ticket(), first.draws());
        String verdict = gap == 0 ? "lab.pairLevel" : gap <= usual ? "lab.pairUsual" : "lab.pairUnusual";
        String finding = messages.text("lab.pairTotals", first.draws(), yours, theirs);
        if (gap > 0) {
            finding += " " + messages.text(gap <= usual ? "lab.gapUsual" : "lab.gapUnusual", usual);
        }
        return ExperimentResult.of(messages.text(verdict, gap), finding)
                .with(tables.pair(first.tally(), second.tally(), first.draws()));
    }

    private TicketViewModel rivalTicket() {
        return new TicketViewModel(messages, lottery(), rival);
    }

    private static Ticket inARow(Lottery lottery, int from) {
        return new Ticket(
                lottery,
                IntStream.range(from, from + lottery.picks()).boxed().toList(),
                IntStream.rangeClosed(1, lottery.extraPicks()).boxed().toList());
    }

    private long matches(Tally tally) {
        List<Score> scores = lottery().scores();
        return IntStream.range(0, scores.size())
                .mapToLong(rank -> tally.counts().get(rank)
                        * (scores.get(rank).matches() + scores.get(rank).extra()))
                .sum();
    }
}
