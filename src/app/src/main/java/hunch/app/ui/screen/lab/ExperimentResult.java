package hunch.app.ui.screen.lab;

import hunch.app.ui.chart.BarTable;
import hunch.app.ui.chart.Chart;
import hunch.core.lotto.Draw;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an experiment shows at one moment: a headline, a finding, one kind of picture, and perhaps the balls of one draw. */
public record ExperimentResult(
        String headline,
        String finding,
        @Nullable Chart chart,
        @Nullable BarTable table,
        List<DotBand> bands,
        @Nullable Draw draw) {

    static ExperimentResult of(String headline, String finding) {
        return new ExperimentResult(headline, finding, null, null, List.of(), null);
    }

    ExperimentResult with(Chart picture) {
        return new ExperimentResult(headline, finding, picture, table, bands, draw);
    }

    ExperimentResult with(BarTable picture) {
        return new ExperimentResult(headline, finding, chart, picture, bands, draw);
    }

    ExperimentResult with(List<DotBand> picture) {
        return new ExperimentResult(headline, finding, chart, table, picture, draw);
    }

    ExperimentResult withBalls(@Nullable Draw balls) {
        return new ExperimentResult(headline, finding, chart, table, bands, balls);
    }

    public String getHeadline() {
        return headline;
    }

    public String getFinding() {
        return finding;
    }

    public boolean isCharted() {
        return chart != null;
    }

    public @Nullable Chart getChart() {
        return chart;
    }

    public @Nullable BarTable getTable() {
        return table;
    }

    public List<DotBand> getBands() {
        return bands;
    }

    public boolean isDrawn() {
        return draw != null;
    }

    public @Nullable Draw getDraw() {
        return draw;
    }
}
