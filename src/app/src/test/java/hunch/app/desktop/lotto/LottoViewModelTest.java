package hunch.app.desktop.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.lab.LabViewModel;
import hunch.app.model.Entry;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LottoViewModelTest {
    @TempDir
    Path folder;

    private Desk desk;
    private LottoViewModel lotto;
    private TicketViewModel ticket;

    @BeforeEach
    void open() {
        desk = new Desk(folder, "lotto", "--seed", "1");
        lotto = desk.screen(LottoViewModel.class);
        ticket = lotto.ticket();
    }

    @Test
    void theFieldAndTheGridStayInStep() {
        ticket.text().set("07; 3-");
        assertThat(ticket.picked().getValue()).containsExactly(7, 3);
        ticket.toggle(20);
        ticket.toggle(7);
        assertThat(ticket.text().get()).isEqualTo("3, 20");
        ticket.quickPick();
        assertThat(ticket.progress().getValue()).isEqualTo("6 of 6 picked");
    }

    @Test
    void aSeventhNumberIsRefused() {
        ticket.text().set("1 2 3 4 5 6");
        ticket.toggle(7);
        assertThat(ticket.feedback().line().getValue().text()).startsWith("Your ticket is full");
        assertThat(ticket.picked().getValue()).hasSize(6);
    }

    @Test
    void aBadTicketStaysInPlaceAndDrawsNothing() {
        ticket.text().set("1 2 3 4 5 40");
        lotto.start();
        assertThat(ticket.feedback().line().getValue().text()).startsWith("40 is out of range");
        assertThat(ticket.text().get()).isEqualTo("1 2 3 4 5 40");
        assertThat(lotto.phase().getValue()).isEqualTo(LottoViewModel.Phase.PICKING);
    }

    @Test
    void oneDrawIsSavedBeforeItIsShownAndItsScoreLeadsToTheLab() {
        ticket.text().set("1 2 3 4 5 6");
        lotto.start();
        lotto.start();
        assertThat(lotto.draw().getValue()).isEmpty();
        desk.settle();
        assertThat(Fixtures.entries(folder))
                .singleElement()
                .extracting(entry -> ((Entry.OfDraw) entry).draw())
                .isEqualTo(lotto.draw().getValue().orElseThrow());
        IntStream.range(0, 6).forEach(ball -> lotto.ballRevealed());
        desk.dialog(ScoreViewModel.class).openLab();
        assertThat(desk.screen(LabViewModel.class).ticket().text().get()).isEqualTo("1, 2, 3, 4, 5, 6");
    }
}
