package hunch.app.ui.screen.lab;

import hunch.app.service.export.OddsTable;
import hunch.app.ui.chart.TallyTable;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.Flag;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Odds;
import hunch.core.lotto.Score;
import hunch.core.lotto.Tally;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** How often each score comes, beside how often it should, and how its share settles. */
public final class ManyDraws extends Experiment<SimulationRun> {
    /** Three pictures of the same runs. */
    public enum View {
        EACH,
        OR_MORE,
        SETTLING
    }

    private static final double RAREST_JACKPOT_TO_WAIT_FOR = 1e-9;

    private final FileSaver saver;
    private final Choice<View> view;
    private final Choice<RunLength> length;
    private final Flag hidden = new Flag(false);
    private final Flag stretched = new Flag(false);
    private final ObjectProperty<Choice<Score>> score = new SimpleObjectProperty<>();

    ManyDraws(ExperimentContext context, FileSaver saver) {
        super(context);
        this.saver = saver;
        view = Choice.ofEnum(messages, "lab.view", View.EACH);
        length = context.lengths(RunLength.MILLION, RunLength.values());
        Stream.of(view.valueProperty(), length.valueProperty(), hidden.onProperty(), stretched.onProperty())
                .forEach(this::refreshOn);
    }

    @Override
    public String template() {
        return "lab/many-draws";
    }

    public Choice<View> getView() {
        return view;
    }

    public Choice<RunLength> getLength() {
        return length;
    }

    /** On while the exact odds are kept from a class that has yet to predict. */
    public Flag getHidden() {
        return hidden;
    }

    public Flag getStretched() {
        return stretched;
    }

    /** The score whose share is watched settling. */
    public Choice<Score> getScore() {
        return score.get();
    }

    public ObservableValue<Choice<Score>> scoreProperty() {
        return score;
    }

    /** The exact odds, with the counts of the latest run if there has been one. */
    public void save() {
        Tally latest = runs().isEmpty() ? null : runs().get(0).tally();
        saver.saveTable(messages.text("lab.fileName"), new OddsTable(lottery(), latest), getEntry()::note);
    }

    void takeOver(ManyDraws before) {
        view.setValue(before.view.getValue());
        length.setValue(before.length.getValue());
        hidden.setOn(before.hidden.isOn());
        stretched.setOn(before.stretched.isOn());
        getScore().setValue(before.getScore().getValue());
        takeOverRuns(before);
    }

    @Override
    void reset() {
        score.set(Settling.scores(messages, lottery()));
        refreshOn(getScore().valueProperty());
        super.reset();
    }

    @Override
    Optional<SimulationRun> begin() {
        if (isOutOfReach()) {
            getEntry().problem(messages.text("lab.tooRare"));
            return Optional.empty();
        }
        return simulation()
                .map(fresh -> runs().stream()
                        .limit(1)
                        .filter(latest -> length.getValue() == RunLength.ONE
                                && latest.length() == RunLength.ONE
                                && latest.simulation().ticket().equals(fresh.ticket()))
                        .map(SimulationRun::oneLonger)
                        .findFirst()
                        .orElseGet(() -> SimulationRun.of(fresh, length.getValue())));
    }

    @Override
    ExperimentResult describe() {
        if (view.getValue() == View.SETTLING) {
            return new Settling(messages, lottery(), getScore().getValue(), hidden.isOn()).describe(runs());
        }
        var tables = new TallyTable(messages, lottery(), stretched.isOn(), hidden.isOn());
        boolean orMore = view.getValue() == View.OR_MORE;
        if (runs().isEmpty()) {
            String finding = messages.text(hidden.isOn() ? "lab.predict" : "lab.ready", planned());
            return ExperimentResult.of(
                            messages.text("lab.drawsQuestion"), isOutOfReach() ? messages.text("lab.tooRare") : finding)
                    .with(tables.counts(Tally.empty(lottery()), planned(), orMore));
        }
        SimulationRun run = runs().get(0);
        return ExperimentResult.of(headline(run.tally()), finding(run))
                .with(tables.counts(run.tally(), run.draws(), orMore))
                .withBalls(run.last());
    }

    private String headline(Tally tally) {
        long jackpots = tally.atLeast(tally.counts().size() - 1);
        // A coin that comes up heads is no jackpot.
        if (tally.counts().size() == 2) {
            return messages.text("lab.hits", jackpots);
        }
        return messages.text(jackpots == 0 && isRunning() ? "lab.noJackpotYet" : "lab.jackpots", jackpots);
    }

    private String finding(SimulationRun run) {
        Draw last = run.last();
        String time = lotto().sizes().weekly((double) run.draws());
        if (last == null) {
            return messages.text(isRunning() ? "lab.played" : "lab.stopped", run.draws(), time);
        }
        return switch (run.length()) {
            case ONE -> messages.text("lab.playedOne", run.draws(), lotto().matched(last));
            case UNTIL_JACKPOT -> messages.text("lab.jackpot", run.draws(), time);
            default -> messages.text("lab.playedAll", run.draws(), time);
        };
    }

    private long planned() {
        return length.getValue() == RunLength.UNTIL_JACKPOT
                ? Math.round(1 / Math.max(jackpotChance(), RAREST_JACKPOT_TO_WAIT_FOR))
                : length.getValue().draws();
    }

    private boolean isOutOfReach() {
        return length.getValue() == RunLength.UNTIL_JACKPOT && jackpotChance() < RAREST_JACKPOT_TO_WAIT_FOR;
    }

    private double jackpotChance() {
        return new Odds(lottery()).chance(lottery().jackpot());
    }
}
