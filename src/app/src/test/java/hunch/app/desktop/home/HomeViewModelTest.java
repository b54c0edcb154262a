package hunch.app.desktop.home;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.challenge.EntryDialog;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.model.Card;
import hunch.app.model.Theme;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.Daily;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeViewModelTest {
    @TempDir
    Path folder;

    @Test
    void aRoundThatWasLeftWaitsOnItsCardInTheNextLaunch() {
        Round left = new Desk(folder, "number", "--seed", Fixtures.seedFor(12))
                .guess("3 6")
                .round()
                .getValue();
        var desk = new Desk(folder);
        HomeViewModel home = desk.screen(HomeViewModel.class);
        assertThat(home.playLabel(Card.NUMBER).getValue()).isEqualTo("Continue");
        assertThat(home.playLabel(Card.LETTER).getValue()).isEqualTo("Play");
        assertThat(home.line(Scale.Kind.NUMBER).getValue()).contains("3 guesses left");
        home.play(Scale.Kind.NUMBER);
        assertThat(desk.screen(RoundViewModel.class).round().getValue()).isEqualTo(left);
    }

    @Test
    void aFinishedChallengeStartsAStreakAndOpensItsReview() {
        var desk = new Desk(folder, "daily");
        desk.finish(String.valueOf(Daily.setup(Fixtures.TODAY).secret() + 1))
                .nextSteps()
                .home();
        HomeViewModel home = desk.screen(HomeViewModel.class);
        assertThat(home.streakLine().getValue()).isEqualTo("Streak: 1 day · best 1");
        home.playDaily();
        desk.screen(ReviewViewModel.class).nextSteps().copy();
        assertThat(desk.natives.clipboard).startsWith("Hunch challenge 2026-03-23\n");
    }

    @Test
    void aFutureDayAndAMistypedCodeAreRefusedInPlace() {
        var desk = new Desk(folder);
        desk.screen(HomeViewModel.class).chooseDay();
        assertThat(refusalOf(desk, "2026-03-24")).contains("has not come yet");
        desk.shell.closeDialog();
        desk.screen(HomeViewModel.class).enterCode();
        assertThat(refusalOf(desk, "92MH4-TK2JY")).contains("typo");
    }

    @Test
    void onlyTheLatestWishIsFollowed() {
        var desk = new Desk(folder);
        HomeViewModel home = desk.screen(HomeViewModel.class);
        home.play(Scale.Kind.NUMBER);
        home.playLotto();
        assertThat(desk.screen(ViewModel.class)).isInstanceOf(LottoViewModel.class);
    }

    @Test
    void withNowhereToSavePlayGoesOnAfterOneNotice() {
        var desk = new Desk(Fixtures.file(folder, "a file", "").resolve("data"), "code", "92MH4-TK2YJ");
        desk.services.preferences().theme().setValue(Theme.DARK);
        assertThat(desk.finish("3 12").title()).isEqualTo("You got it!");
        assertThat(desk.notice()).hasLineCount(1).startsWith("Nothing is being saved");
    }

    private static String refusalOf(Desk desk, String typed) {
        EntryDialog dialog = desk.dialog(EntryDialog.class);
        dialog.entry().set(typed);
        dialog.play();
        return dialog.feedback().line().getValue().text();
    }
}
