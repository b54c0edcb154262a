package hunch.app.ui.screen.lab;

import hunch.app.service.export.ExportTable;
import hunch.app.service.export.OddsTable;
import hunch.app.ui.mvvm.Choice;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Tally;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.Observable;

/** How often each score comes, beside how often it should. */
public final class ManyDraws extends SharedRuns<ScoreRows> {
    /** What the table counts. */
    public enum View {
        EACH,
        OR_MORE,
        RUNS
    }

    private final Consumer<ExportTable> saver;
    private final Choice<View> view;
    private final Choice<CountScale.Kind> scale;

    ManyDraws(Common common, Consumer<ExportTable> saver) {
        super(common);
        this.saver = saver;
        String family = lottery.extraBalls() > 0 ? "lab.viewPairs" : "lab.view";
        view = new Choice<>(List.of(View.values()), each -> messages.name(family, each), View.EACH);
        scale = new Choice<>(
                List.of(CountScale.Kind.values()), each -> messages.name("lab.scale", each), CountScale.Kind.PLAIN);
    }

    @Override
    public String template() {
        return "lab/lab-draws";
    }

    public Choice<View> getView() {
        return view;
    }

    public Choice<CountScale.Kind> getScale() {
        return scale;
    }

    /** The exact odds, with the counts of the latest run if there has been one. */
    public void saveCsv() {
        Tally latest = tally().orElse(null);
        saver.accept(new OddsTable(lottery, latest));
    }

    private Optional<Tally> tally() {
        return runner.runs().getValue().stream().findFirst().map(SimulationRun::tally);
    }

    @Override
    List<Observable> options() {
        return List.of(
                view.valueProperty(),
                scale.valueProperty(),
                getLength().valueProperty(),
                getHidden().onProperty());
    }

    @Override
    ExperimentResult<ScoreRows> read(List<SimulationRun> runs) {
        var tables =
                new ScoreTables(messages, lottery, scale.getValue(), getHidden().isOn());
        Tally tally = tally().orElse(Tally.empty(lottery));
        ScoreRows rows = view.getValue() == View.RUNS
                ? tables.runs(runs.stream().map(SimulationRun::tally).toList())
                : tables.counts(tally, runs.isEmpty() ? planned() : tally.draws(), view.getValue() == View.OR_MORE);
        if (runs.isEmpty()) {
            String finding = messages.text(getHidden().isOn() ? "lab.predict" : "lab.ready", planned());
            boolean inReach = getLength().options().contains(RunLength.UNTIL_JACKPOT);
            return new ExperimentResult<>(
                    messages.text("lab.drawsQuestion"),
                    rows,
                    inReach ? finding : finding + " " + messages.text("lab.tooRare"),
                    null);
        }
        SimulationRun run = runs.get(0);
        long jackpots = tally.atLeast(tally.counts().size() - 1);
        String headline = messages.text(jackpots == 0 && isRunning() ? "lab.noJackpotYet" : "lab.jackpots", jackpots);
        return new ExperimentResult<>(headline, rows, describe(run), run.last());
    }

    private String describe(SimulationRun run) {
        Draw last = run.last();
        String time = sizes.weekly((double) run.draws());
        if (last == null) {
            return messages.text(isRunning() ? "lab.played" : "lab.stopped", run.draws(), time);
        }
        return switch (run.length()) {
            case ONE -> lotto.matched(last);
            case UNTIL_JACKPOT -> messages.text("lab.jackpot", run.draws(), time);
            default -> messages.text("lab.playedAll", run.draws(), time);
        };
    }

    private long planned() {
        RunLength length = getLength().getValue();
        return length == RunLength.UNTIL_JACKPOT ? Math.round(1 / odds.chance(lottery.jackpot())) : length.draws();
    }
}
