package hunch.app.desktop.stats;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.lab.ScoreRow;
import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.model.Entry;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsViewModelTest {
    @TempDir
    Path folder;

    private Desk desk;
    private StatsViewModel stats;

    @BeforeEach
    void playARoundAndADraw() {
        desk = new Desk(folder, "code", "92MH4-TK2YJ");
        desk.finish("2 12");
        desk.services.games().draw(desk.services.games().quickPick(Lottery.CLASSIC));
        desk.shell.stats();
        stats = desk.screen(StatsViewModel.class);
    }

    @Test
    void eachGameHasASheetAndARecentRoundOpensItsReview() {
        assertThat(stats.choices().getValue())
                .extracting(StatsViewModel.Choice::name)
                .containsExactly("Number · Fair · classic rules", "Lotto · 6 of 39");
        var number = (Sheet.OfRounds) stats.sheet().getValue().orElseThrow();
        assertThat(List.of(number.played(), number.won(), number.goodShare())).containsExactly("1", "1", "50%");
        stats.review(number.recent().get(0));
        assertThat(desk.screen(ReviewViewModel.class).heading()).isEqualTo("The number was 12.");
    }

    @Test
    void lottoScoresStandBesideTheOdds() {
        stats.choose(stats.choices().getValue().get(1));
        desk.settle();
        List<ScoreRow> rows = ((Sheet.OfDraws) stats.sheet().getValue().orElseThrow()).rows();
        int score = ((Entry.OfDraw) Fixtures.entries(folder).get(1)).draw().score();
        assertThat(rows)
                .filteredOn(row -> row.happened() > 0)
                .extracting(ScoreRow::score)
                .containsExactly(score);
        assertThat(rows.get(1).expectedText()).isEqualTo("0.44");
    }

    @Test
    void theHistoryIsExported() {
        desk.natives.chosenFile = folder.resolve("out.csv");
        stats.export();
        desk.settle();
        assertThat(desk.natives.chosenFile).content().hasLineCount(3).contains("[2 12],won");
    }

    @Test
    void erasingAsksFirst() {
        stats.erase();
        desk.dialog(EraseViewModel.class).dismiss();
        assertThat(Fixtures.entries(folder)).hasSize(2);
        stats.erase();
        desk.dialog(EraseViewModel.class).erase();
        assertThat(desk.screen(StatsViewModel.class).sheet().getValue()).hasValue(new Sheet.Empty());
    }
}
