package hunch.app.ui.screen.lab;

import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Opens the lab with no toolkit, and reads its tables. */
abstract class LabTestBase {
    @TempDir
    Path folder;

    HeadlessApp app;
    LabViewModel lab;

    final <T> T open(Lottery lottery, LabViewModel.Tab tab, Class<T> type) {
        app = new HeadlessApp(folder, "--seed", "1");
        lab = app.go(new Route.Lab(app.services.games().quickPick(lottery), null))
                .screen(LabViewModel.class);
        return show(tab, type);
    }

    final <T> T show(LabViewModel.Tab tab, Class<T> type) {
        lab.getTab().setValue(tab);
        return type.cast(lab.getExperiment());
    }

    final ExperimentResult run(Experiment<?> experiment) {
        experiment.runOrStop();
        app.settle();
        return experiment.getResult();
    }

    static List<String> column(ExperimentResult result, int column) {
        return result.table().rows().stream()
                .map(row -> row.cells().get(column))
                .toList();
    }

    static List<Long> counts(ExperimentResult result, int bar) {
        return result.table().rows().stream().map(row -> row.bars().get(bar)).toList();
    }

    static long sum(List<Long> counts) {
        return counts.stream().mapToLong(Long::longValue).sum();
    }
}
