package hunch.app.ui.screen.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Setting;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.lab.LabViewModel;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LottoRulesViewModelTest {
    @TempDir
    Path folder;

    private HeadlessApp app;

    private LottoRulesViewModel form(Route route) {
        app = new HeadlessApp(folder).go(new Route.Home());
        return app.go(route).front(LottoRulesViewModel.class);
    }

    private static String said(LottoRulesViewModel form) {
        return form.getFeedback().getLine().getText();
    }

    @Test
    void givesTheJackpotsOddsOrTheProblem() {
        LottoRulesViewModel form = form(new Route.LottoRules(Lottery.CLASSIC));
        form.getTo().setText("49");
        assertThat(said(form)).endsWith("1 in 13,983,816.");
        form.getTo().setText("4");
        assertThat(said(form)).isEqualTo("A ticket needs 6 different numbers, but the range has only 4.");
        assertThat(form.isValid()).isFalse();
    }

    @Test
    void theSecondDrumsFieldsCountOnlyWhileItIsChosen() {
        LottoRulesViewModel form = form(new Route.LottoRules(Preset.POWERBALL.lottery()));
        assertThat(said(form)).endsWith("1 in 292,201,338.");
        form.getExtraTo().setText("lots");
        assertThat(said(form)).isEqualTo("Balls in the second drum: \"lots\" is not a whole number.");
        form.getTwist().setValue(LottoRulesViewModel.Twist.BONUS);
        assertThat(said(form)).startsWith("5 of 69 + bonus ball");
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void aPresetFillsTheFormAndIsRemembered(Preset preset) {
        LottoRulesViewModel form = form(new Route.LottoRules(new Lottery(3, 0, 9, true)));
        form.getPresets().get(preset.ordinal()).press();
        form.play();
        assertThat(app.screen(LottoViewModel.class).lottery()).isEqualTo(preset.lottery());
        assertThat(app.services.preferences().get(Setting.LOTTERY)).isEqualTo(preset.lottery());
    }

    @Test
    void theLabsRulesLeaveTheGamesAlone() {
        form(new Route.LabRules(new Lottery(2, 1, 5, false))).play();
        Choice<Optional<Preset>> preset = app.screen(LabViewModel.class).getPreset();
        assertThat(preset.label(preset.getValue())).isEqualTo("2 of 5");
        assertThat(app.services.preferences().get(Setting.LOTTERY)).isEqualTo(Lottery.CLASSIC);
    }
}
