package hunch.app.desktop.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.model.Setting;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesFormTest {
    @TempDir
    Path folder;

    private Desk desk;

    private GuessRulesViewModel numberRules() {
        desk = new Desk(folder);
        desk.shell.changeRules(Scale.Kind.NUMBER);
        return desk.dialog(GuessRulesViewModel.class);
    }

    private static String said(RulesForm<?> form) {
        return form.feedback().line().getValue().text();
    }

    @Test
    void guessesFollowTheRangeUntilThePlayerSetsThem() {
        GuessRulesViewModel form = numberRules();
        assertThat(said(form)).isEqualTo("Perfect play always wins, in 3.70 guesses on average.");
        form.to().set("100");
        assertThat(form.guesses().get()).isEqualTo("7");
        form.host().setValue(Host.LIAR);
        assertThat(form.guesses().get()).isEqualTo("10");
        form.guesses().set("5");
        form.host().setValue(Host.FAIR);
        assertThat(said(form))
                .isEqualTo("Perfect play does not always win: its chance is 31%. A sure win takes 7 guesses.");
    }

    @Test
    void impossibleRulesAreExplainedAndCannotBePlayed() {
        GuessRulesViewModel form = numberRules();
        form.to().set("ten");
        assertThat(said(form)).isEqualTo("To: \"ten\" is not a whole number.");
        form.to().set("0");
        assertThat(said(form)).startsWith("The range runs backwards");
        form.play();
        assertThat(desk.screen(ViewModel.class)).isInstanceOf(HomeViewModel.class);
    }

    @Test
    void rulesAreRememberedWithAWayBackToClassic() {
        GuessRulesViewModel form = numberRules();
        form.fill(form.presets().get(3));
        form.save();
        desk.settle();
        form = numberRules();
        assertThat(form.rules().getValue()).hasValue(Fixtures.numbers(1, 1_000_000, 20, Host.FAIR));
        assertThat(form.presets()).contains(Fixtures.NUMBER);
    }

    @Test
    void rulesFromTheCommandLineAreNotRemembered() {
        new Desk(folder, "number", "--to", "50").guess("25");
        assertThat(numberRules().rules().getValue()).hasValue(Fixtures.NUMBER);
    }

    @Test
    void aCodeIsMadeWithoutPlayingAndGoesWhenTheRulesChange() {
        GuessRulesViewModel form = numberRules();
        form.to().set("31");
        form.host().setValue(Host.TRICKY);
        form.makeCode();
        assertThat(ChallengeCode.parse(desk.natives.clipboard).rules())
                .isEqualTo(Fixtures.numbers(1, 31, 5, Host.TRICKY));
        assertThat(form.code().getValue()).isEqualTo(desk.natives.clipboard);
        form.to().set("32");
        assertThat(form.code().getValue()).isEmpty();
    }

    @Test
    void theLottoFormGivesTheJackpotsOddsOrTheProblem() {
        desk = new Desk(folder);
        desk.shell.changeLottery(Lottery.CLASSIC);
        LottoRulesViewModel form = desk.dialog(LottoRulesViewModel.class);
        form.to().set("49");
        assertThat(said(form)).endsWith("1 in 13,983,816.");
        form.to().set("4");
        assertThat(said(form)).isEqualTo("A ticket needs 6 different numbers, but the range has only 4.");
    }

    @Test
    void playAfterMakingACodePlaysThatCode() {
        GuessRulesViewModel form = numberRules();
        form.makeCode();
        form.play();
        assertThat(ChallengeCode.of(
                        desk.screen(RoundViewModel.class).round().getValue().setup()))
                .isEqualTo(desk.natives.clipboard);
    }

    @Test
    void theLabsRulesLeaveTheGamesAlone() {
        desk = new Desk(folder);
        desk.shell.changeLabLottery(new Lottery(2, 1, 4, false));
        desk.dialog(LottoRulesViewModel.class).play();
        assertThat(desk.screen(LabViewModel.class).title()).endsWith("2 of 4");
        assertThat(desk.services.settings().get(Setting.LOTTERY)).isEqualTo(Lottery.CLASSIC);
    }
}
