package hunch.app.desktop.lab;

import hunch.app.desktop.route.LottoRoute;
import hunch.app.testing.Desk;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Opens the lab with no toolkit, and reads its tables. */
abstract class LabTestBase {
    @TempDir
    Path folder;

    Desk desk;
    LabViewModel lab;

    final <T> T open(Lottery lottery, LabViewModel.Tab tab, Class<T> type) {
        desk = new Desk(folder, "--seed", "1");
        lab = desk.go(new LottoRoute.Lab(desk.play.games().quickPick(lottery))).screen(LabViewModel.class);
        return show(tab, type);
    }

    final <T> T show(LabViewModel.Tab tab, Class<T> type) {
        lab.getTab().setValue(tab);
        return type.cast(lab.getExhibit());
    }

    final <P> Reading<P> run(Experiment<?, P> experiment) {
        experiment.runOrStop();
        desk.settle();
        return experiment.getReading();
    }

    static List<String> column(Reading<ScoreRows> reading, int column) {
        return reading.picture().rows().stream()
                .map(row -> row.cells().get(column))
                .toList();
    }

    static List<Long> counts(Reading<ScoreRows> reading, int column) {
        return column(reading, column).stream()
                .map(cell -> Long.valueOf(cell.replace(",", "")))
                .toList();
    }

    static long sum(List<Long> counts) {
        return counts.stream().mapToLong(Long::longValue).sum();
    }
}
