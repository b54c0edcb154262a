package hunch.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.app.ui.screen.settings.SettingsViewModel;
import hunch.core.guess.Round;
import hunch.core.lotto.Lottery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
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
        var app = new HeadlessApp(folder, "code", "92MH4-TK2YJ");
        RoundSession done = Fixtures.win(app.session());
        app.shell.frame().stats();
        app.go(new Route.Review(done, "")).go(new Route.Settings());
        var seen = new ArrayList<String>();

        for (int step = 0; step < 4; step++) {
            app.router.back();
            seen.add(app.showing());
        }

        assertThat(seen).containsExactly("review", "stats", "home", "home");
    }

    @Test
    void roundAfterRoundDoesNotMakeTheWayBackLonger() {
        var app = new HeadlessApp(folder);

        for (int round = 0; round < 3; round++) {
            app.go(new Route.NewRound(Fixtures.NUMBER));
            app.go(new Route.Review(Fixtures.win(app.session()), ""));
        }

        assertThat(app.router.backStack())
                .hasExactlyElementsOfTypes(Route.Home.class, Route.PlayRound.class, Route.Review.class);
    }

    @Test
    void everyRouteHasAPage() {
        assertThat(new HeadlessApp(folder).shell.pages().routes())
                .containsExactlyInAnyOrder(Route.class.getPermittedSubclasses());
    }

    @Test
    void onlyTheLatestWishIsFollowed() {
        var app = new HeadlessApp(folder);

        app.router.go(new Route.Continue(GuessGame.NUMBER));
        app.router.go(new Route.Lotto(Lottery.CLASSIC));

        assertThat(app.showing()).isEqualTo("lotto");
    }

    @Test
    void aLateRedirectLeavesANewerSheetOpen() {
        var app = new HeadlessApp(folder);

        app.router.go(new Route.Continue(GuessGame.NUMBER));
        app.router.go(new Route.About());

        assertThat(app.showing()).isEqualTo("about");
    }

    @Test
    void aQuestionCoversASheetAndGivesItBack() {
        var app = new HeadlessApp(folder).go(new Route.About());
        ViewModel asking = app.front(ViewModel.class);
        var question = new Confirmation("Sure?", "It goes for good.", "No", "Yes", "The copies too");
        var answers = new ArrayList<Boolean>();

        app.router.confirm(question, option -> answers.add(option));
        app.router.back();
        app.router.confirm(question, option -> answers.add(option));
        app.front(ConfirmViewModel.class).getOption().toggle();
        app.front(ConfirmViewModel.class).confirm();

        assertThat(answers).containsExactly(true);
        assertThat(app.front(ViewModel.class)).isSameAs(asking).matches(ViewModel::isOpen);
    }

    @Test
    void aPageThatIsLeftIsClosed() {
        var app = new HeadlessApp(folder).go(new Route.Menu());
        List<ViewModel> left = List.of(app.screen(ViewModel.class), app.front(ViewModel.class));

        app.go(new Route.Learn());

        assertThat(left).noneMatch(ViewModel::isOpen);
    }

    @Test
    void aNewLanguageIsSpokenAtOnceInTheSamePlaceAndRemembered() {
        var app = new HeadlessApp(folder, "code", "92MH4-TK2YJ");
        Round begun = Fixtures.guess(app.session(), "10").round();

        app.go(new Route.Settings())
                .front(SettingsViewModel.class)
                .getLanguage()
                .setValue(new LanguageChoice(Optional.of(new Language("de"))));

        assertThat(app.front(ViewModel.class).getTitle()).isEqualTo("Einstellungen");
        assertThat(app.session().round()).isEqualTo(begun);
        assertThat(new HeadlessApp(folder).shell.messages().getValue().language())
                .isEqualTo(new Language("de"));
        assertThat(new HeadlessApp(folder, "--language", "es")
                        .shell
                        .messages()
                        .getValue()
                        .language())
                .isEqualTo(new Language("es"));
    }

    @ParameterizedTest
    @CsvSource({"de-AT, de", "es-MX, es", "ru-RU, en"})
    void withNoChoiceTheSystemsLanguageIsSpokenIfHunchHasIt(String system, String spoken) {
        assertThat(LanguageChoice.SETTING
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

    @ParameterizedTest
    @CsvSource({"800, 600, 0, 30", "1920, 1080, 471, 143"})
    void theWindowOpensWithItsFrameOnTheScreen(int screenWidth, int screenHeight, int x, int y) {
        var belowAPanel = new Rectangle2D(0, 30, screenWidth, screenHeight);
        assertThat(WindowSize.corner(WindowSize.fit(970, 700, belowAPanel), belowAPanel))
                .isEqualTo(new Point2D(x, y));
    }
}
