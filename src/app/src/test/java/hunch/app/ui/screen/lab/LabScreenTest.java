package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Language;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lab.LabViewModel.Tab;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LabScreenTest extends WindowTestBase {
    @BeforeEach
    void openTheLab() {
        launch("--seed", "1");
        go(new Route.Lab(Ticket.parse(Lottery.CLASSIC, "4 11 17 23 30 38"), null));
    }

    @Test
    void aTabKeepsItsOneViewThroughOtherTabsAndLotteries() {
        LabViewModel lab = model(LabViewModel.class);
        Node first = find("#headline");
        fx(() -> lab.getTab().setValue(Tab.DUE));
        assertThat(find("#headline")).isNotSameAs(first);
        fx(() -> lab.getPreset().setValue(Optional.of(Preset.POWERBALL)));
        fx(() -> lab.getTab().setValue(Tab.DRAWS));
        assertThat(find("#headline")).isSameAs(first);
    }

    @Test
    void aFinishedRunOutlastsAChangeOfLanguage() {
        fx(() -> model(LabViewModel.class).getTab().setValue(Tab.DUE));
        click("#run");
        await(() -> text("#status").startsWith("In 10,000 draws"));
        fx(() -> shell.settings()
                .of(LanguageChoice.SETTING)
                .setValue(new LanguageChoice(Optional.of(new Language("de")))));
        assertThat(text("#status")).startsWith("In 10");
    }

    @Test
    void tabLeadsFromTheTicketToRunAndSpaceRuns() {
        fx(find("#entry")::requestFocus);
        for (int stop = 0; stop < 6 && !get(find("#run")::isFocused); stop++) {
            press(KeyCode.TAB);
        }
        assertThat(get(() -> stage.getScene().getFocusOwner())).isSameAs(find("#run"));
        press(KeyCode.SPACE);
        await(() -> text("#status").startsWith("1,000,000 draws"));
    }

    @Test
    void theRunButtonStopsARunAndKeepsWhatWasPlayed() {
        LabViewModel lab = model(LabViewModel.class);
        fx(() -> ((ManyDraws) lab.getExperiment()).getLength().setValue(RunLength.HUNDRED_MILLION));
        animate();
        click("#run");
        await(() -> get(() -> lab.getExperiment().getProgress() > 0));
        assertThat(text("#run")).isEqualTo("Stop");
        click("#run");
        assertThat(text("#run")).isEqualTo("Run");
        assertThat(text("#status")).startsWith("Stopped after");
    }
}
