package hunch.app.desktop.stats;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.review.ReviewViewModel;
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
        assertThat(stats.sheets())
                .extracting(Sheet::name)
                .containsExactly("Number · Fair · classic rules", "Lotto · 6 of 39");
        var number = (Sheet.OfRounds) stats.sheets().get(0);
        assertThat(List.of(number.played(), number.won(), number.goodShare())).containsExactly("1", "1", "50%");
        stats.review(number.recent().get(0));
        assertThat(desk.screen(ReviewViewModel.class).heading()).isEqualTo("The number was 12.");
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
        assertThat(desk.screen(StatsViewModel.class).state().getValue()).isEqualTo(StatsViewModel.State.EMPTY);
    }
}
