package hunch.app.desktop.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.settings.SettingsViewModel;
import hunch.app.desktop.settings.Spoken;
import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.app.play.RoundSession;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Round;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouterTest {
    @TempDir
    Path folder;

    @Test
    void backReturnsToWhereThePlayerCameFrom() {
        var desk = new Desk(folder, "code", "92MH4-TK2YJ");
        RoundSession done = Fixtures.win(desk.session());
        desk.shell.frame().stats();
        desk.go(new CoachRoute.Review(done)).go(new FrontRoute.Settings());
        var seen = new ArrayList<String>();

        for (int step = 0; step < 4; step++) {
            desk.router.back();
            seen.add(desk.showing());
        }

        assertThat(seen).containsExactly("review", "stats", "home", "home");
    }

    @Test
    void roundAfterRoundDoesNotMakeTheWayBackLonger() {
        var desk = new Desk(folder);

        for (int round = 0; round < 3; round++) {
            desk.go(new RulesRoute.Start(Fixtures.NUMBER));
            desk.go(new CoachRoute.Review(Fixtures.win(desk.session())));
        }

        assertThat(desk.router.trail())
                .hasExactlyElementsOfTypes(FrontRoute.Home.class, RoundRoute.Play.class, CoachRoute.Review.class);
    }

    @Test
    void onlyTheLatestWishIsFollowed() {
        var desk = new Desk(folder);

        desk.router.go(new FrontRoute.Continue(GuessGame.NUMBER));
        desk.router.go(new LottoRoute.Play(Lottery.CLASSIC));

        assertThat(desk.showing()).isEqualTo("lotto");
    }

    @Test
    void aPageThatIsLeftIsClosed() {
        var desk = new Desk(folder).go(new FrontRoute.Menu());
        List<ViewModel> left = List.of(desk.screen(ViewModel.class), desk.front(ViewModel.class));

        desk.go(new LearnRoute.Paths());

        assertThat(left).noneMatch(ViewModel::isOpen);
    }

    @Test
    void aNewLanguageIsSpokenAtOnceInTheSamePlaceAndRemembered() {
        var desk = new Desk(folder, "code", "92MH4-TK2YJ");
        Round begun = Fixtures.guess(desk.session(), "10").round();

        desk.go(new FrontRoute.Settings())
                .front(SettingsViewModel.class)
                .getLanguage()
                .setValue(new Spoken(Optional.of(new Language("de"))));

        assertThat(desk.front(ViewModel.class).getTitle()).isEqualTo("Einstellungen");
        assertThat(desk.session().round()).isEqualTo(begun);
        assertThat(new Desk(folder).shell.words().getValue().language()).isEqualTo(new Language("de"));
        assertThat(new Desk(folder, "--language", "es").shell.words().getValue().language())
                .isEqualTo(new Language("es"));
    }

    @ParameterizedTest
    @CsvSource({"de-AT, de", "es-MX, es", "ru-RU, en"})
    void withNoChoiceTheSystemsLanguageIsSpokenIfHunchHasIt(String system, String spoken) {
        assertThat(Spoken.SETTING
                        .fallback()
                        .or(Locale.forLanguageTag(system))
                        .locale()
                        .getLanguage())
                .isEqualTo(spoken);
    }

    @ParameterizedTest
    @CsvSource({"1024, 600, 970, 560", "800, 600, 792, 560", "1920, 1080, 970, 700"})
    void theWindowFitsTheScreen(int screenWidth, int screenHeight, int width, int height) {
        assertThat(WindowSize.fit(970, 700, new Rectangle2D(0, 0, screenWidth, screenHeight)))
                .isEqualTo(new Dimension2D(width, height));
    }
}
