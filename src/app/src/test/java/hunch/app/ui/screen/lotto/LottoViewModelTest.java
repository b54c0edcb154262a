package hunch.app.ui.screen.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.HistoryItem;
import hunch.app.model.Setting;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lab.LabViewModel;
import hunch.app.ui.screen.lotto.TicketViewModel.Spot;
import hunch.app.ui.sound.Sound;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LottoViewModelTest {
    @TempDir
    Path folder;

    private HeadlessApp app;
    private LottoViewModel lotto;
    private TicketViewModel ticket;

    private void open(Lottery lottery, String typed) {
        app = new HeadlessApp(folder, "--seed", "1");
        lotto = app.go(new Route.Lotto(lottery)).screen(LottoViewModel.class);
        ticket = lotto.getTicket();
        ticket.getEntry().setText(typed);
    }

    @Test
    void theFieldAndTheGridStayInStep() {
        open(Lottery.CLASSIC, "07; 3-");
        assertThat(ticket.picked().getValue()).extracting(Spot::number).containsExactly(7, 3);
        ticket.toggle(new Spot(20, false));
        ticket.toggle(new Spot(7, false));
        assertThat(ticket.getEntry().getText()).isEqualTo("3, 20");
        lotto.quickPick();
        assertThat(lotto.getHost().headline()).isEqualTo("Your ticket is ready");
    }

    @Test
    void aSeventhNumberIsRefused() {
        open(Lottery.CLASSIC, "1 2 3 4 5 6");
        ticket.toggle(new Spot(7, false));
        assertThat(ticket.getEntry().getLine().getText()).startsWith("Your ticket is full");
        assertThat(ticket.picked().getValue()).hasSize(6);
    }

    @Test
    void eachDrumFillsByItselfInAnyOrder() {
        open(Preset.POWERBALL.lottery(), "");
        ticket.toggle(new Spot(9, true));
        ticket.toggle(new Spot(9, false));
        ticket.toggle(new Spot(10, true));
        assertThat(ticket.getEntry().getText()).isEqualTo("9 + 9");
        assertThat(ticket.getEntry().getLine().getText()).startsWith("That part of your ticket is full");
    }

    @Test
    void aBadTicketStaysInPlaceAndDrawsNothing() {
        open(Lottery.CLASSIC, "1 2 3 4 5 40");
        lotto.act();
        assertThat(ticket.getEntry().getLine().getText()).startsWith("40 is out of range");
        assertThat(ticket.getEntry().getText()).isEqualTo("1 2 3 4 5 40");
        assertThat(lotto.getPhase().isPicking()).isTrue();
    }

    @Test
    void oneDrawIsSavedBeforeItIsShownAndItsScoreLeadsToTheLab() {
        open(Preset.UK_LOTTO.lottery(), "1 2 3 4 5 6");
        lotto.act();
        lotto.act();
        assertThat(lotto.draw().getValue()).isEmpty();
        app.settle();
        assertThat(Fixtures.entries(folder))
                .singleElement()
                .extracting(entry -> ((HistoryItem.OfDraw) entry).draw())
                .isEqualTo(lotto.draw().getValue().orElseThrow());

        IntStream.range(0, 6).forEach(ball -> lotto.ballLanded());
        assertThat(app.showing()).isEqualTo("lotto");
        lotto.ballLanded();
        app.front(LottoResultViewModel.class).openLab();
        assertThat(app.screen(LabViewModel.class).getEntry().getText()).isEqualTo("1, 2, 3, 4, 5, 6");
        app.router.back();
        assertThat(app.screen(LottoViewModel.class).getTicket().getEntry().getText())
                .isEqualTo("1, 2, 3, 4, 5, 6");
    }

    @Test
    void aLotteryKeepsTheNameThatItWasChosenBy() {
        open(Lottery.CLASSIC, "");
        assertThat(lotto.getTitle()).isEqualTo("Lotto · 6 of 39");
        LottoRulesViewModel rules =
                app.go(new Route.LottoRules(Lottery.CLASSIC)).front(LottoRulesViewModel.class);
        rules.getPresets()
                .get(List.of(Preset.values()).indexOf(Preset.EUROJACKPOT))
                .press();
        assertThat(rules.getPresets())
                .filteredOn(ButtonItem::state, true)
                .extracting(ButtonItem::label)
                .containsExactly("Eurojackpot (Europe)");
        rules.play();
        assertThat(app.screen(LottoViewModel.class).getTitle()).isEqualTo("Eurojackpot (Europe) · 5 of 50 + 2 of 12");
        app.shell.frame().lab();
        assertThat(app.screen(LabViewModel.class).getPreset().getValue()).contains(Preset.EUROJACKPOT);
    }

    @Test
    void eachBallSoundsAndAJackpotIsCheered() {
        app = new HeadlessApp(folder);
        var heard = new ArrayList<Sound>();
        var context = new ViewContext(new Messages(Locale.US), app.router, Runnable::run);
        lotto = new LottoViewModel(
                context,
                app.services.games(),
                heard::add,
                new Lottery(2, 1, 2, false).withSecondDrum(1, 1),
                app.services.preferences());
        lotto.quickPick();
        lotto.act();
        app.settle();
        IntStream.range(0, 3).forEach(ball -> lotto.ballLanded());
        assertThat(heard).containsExactly(Sound.BALL, Sound.BALL, Sound.WIN);
        assertThat(lotto.getPhase().isJackpot()).isTrue();
        assertThat(app.front(LottoResultViewModel.class).getTitle()).startsWith("Congratulations, the jackpot!");
    }

    @Test
    void theHostCountsDownToAFullTicket() {
        open(Lottery.CLASSIC, "");
        assertThat(lotto.getHost().headline()).isEqualTo("Pick 6 numbers");
        ticket.getEntry().setText("1 2 3 4");
        assertThat(lotto.getHost().headline()).isEqualTo("Pick 2 more");
    }

    @Test
    void quickPicksAndClearCanBeUndoneUntilTheTicketIsEdited() {
        open(Lottery.CLASSIC, "7 14 21");
        lotto.quickPick();
        lotto.quickPick();
        lotto.clear();
        IntStream.range(0, 3).forEach(step -> lotto.undo());
        assertThat(ticket.getEntry().getText()).isEqualTo("7 14 21");
        assertThat(ticket.isUndoable()).isFalse();

        lotto.clear();
        ticket.toggle(new Spot(1, false));
        assertThat(ticket.isUndoable()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "'1 40 4 3 5 6', '1 [40] 4 3 5 6'",
        "'4 14 04 1 2 3', '4 14 [04] 1 2 3'",
        "'1 x 2 3 4 5', '1 [x] 2 3 4 5'",
        "'1 2 3', '1 2 3[]'",
        "'1 2 3 4 5 6 7', '1 2 3 4 5 6 [7]'"
    })
    void aRefusalPointsAtTheBadNumber(String typed, String marked) {
        open(Lottery.CLASSIC, typed);
        lotto.act();
        Field.Line line = ticket.getEntry().getLine();
        assertThat(new StringBuilder(typed).insert(line.end(), ']').insert(line.start(), '['))
                .hasToString(marked);
    }

    @Test
    void theTicketOutlivesALaunchAndTheTallyIsOfTheSitting() {
        open(Lottery.CLASSIC, "3 1 2 4 5 39");
        for (int draws = 0; draws < 2; draws++) {
            lotto.act();
            app.settle();
            IntStream.range(0, 6).forEach(ball -> lotto.ballLanded());
            app.front(LottoResultViewModel.class).onward();
        }
        lotto = app.go(new Route.Home()).go(new Route.Lotto(Lottery.CLASSIC)).screen(LottoViewModel.class);
        assertThat(lotto.getTally().getText()).startsWith("2 draws, best: ");

        app = new HeadlessApp(folder, "lotto");
        lotto = app.screen(LottoViewModel.class);
        assertThat(lotto.getTicket().getEntry().getText()).isEqualTo("1, 2, 3, 4, 5, 39");
        assertThat(lotto.getTally().isEmpty()).isTrue();

        lotto.getPreset().setValue(Optional.of(Preset.UK_LOTTO));
        assertThat(app.screen(LottoViewModel.class).getTicket().getEntry().getText())
                .isEmpty();
        assertThat(app.services.preferences().get(Setting.LOTTERY)).isEqualTo(Preset.UK_LOTTO.lottery());
    }
}
