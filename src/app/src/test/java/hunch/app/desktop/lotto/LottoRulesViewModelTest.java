package hunch.app.desktop.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.model.Setting;
import hunch.app.testing.Desk;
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

    private Desk desk;

    private LottoRulesViewModel form(LottoRoute route) {
        desk = new Desk(folder).go(new FrontRoute.Home());
        return desk.go(route).front(LottoRulesViewModel.class);
    }

    private static String said(LottoRulesViewModel form) {
        return form.getFeedback().getLine().getText();
    }

    @Test
    void givesTheJackpotsOddsOrTheProblem() {
        LottoRulesViewModel form = form(new LottoRoute.Rules(Lottery.CLASSIC));
        form.getTo().setText("49");
        assertThat(said(form)).endsWith("1 in 13,983,816.");
        form.getTo().setText("4");
        assertThat(said(form)).isEqualTo("A ticket needs 6 different numbers, but the range has only 4.");
        assertThat(form.isValid()).isFalse();
    }

    @Test
    void theSecondDrumsFieldsCountOnlyWhileItIsChosen() {
        LottoRulesViewModel form = form(new LottoRoute.Rules(Preset.POWERBALL.lottery()));
        assertThat(said(form)).endsWith("1 in 292,201,338.");
        form.getExtraTo().setText("lots");
        assertThat(said(form)).isEqualTo("Balls in the second drum: \"lots\" is not a whole number.");
        form.getTwist().setValue(LottoRulesViewModel.Twist.BONUS);
        assertThat(said(form)).startsWith("5 of 69 + bonus ball");
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void aPresetFillsTheFormAndIsRemembered(Preset preset) {
        LottoRulesViewModel form = form(new LottoRoute.Rules(new Lottery(3, 0, 9, true)));
        form.getShortcuts().get(preset.ordinal()).choose();
        form.play();
        assertThat(desk.screen(LottoViewModel.class).lottery()).isEqualTo(preset.lottery());
        assertThat(desk.play.preferences().get(Setting.LOTTERY)).isEqualTo(preset.lottery());
    }

    @Test
    void theLabsRulesLeaveTheGamesAlone() {
        form(new LottoRoute.LabRules(new Lottery(2, 1, 5, false))).play();
        Choice<Optional<Preset>> preset = desk.screen(LabViewModel.class).getPreset();
        assertThat(preset.label(preset.getValue())).isEqualTo("2 of 5");
        assertThat(desk.play.preferences().get(Setting.LOTTERY)).isEqualTo(Lottery.CLASSIC);
    }
}
