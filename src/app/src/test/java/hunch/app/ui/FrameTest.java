package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.settings.TextSize;
import hunch.app.ui.shell.Rehearsal;
import hunch.app.ui.shell.Threads;
import hunch.app.ui.sound.Sounds;
import hunch.core.lotto.Lottery;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The window around the screens: its header, sheets, notices and keys. */
class FrameTest extends WindowTestBase {
    private boolean focusIsIn(String layer) {
        return get(() -> stage.getScene().lookup(layer).isFocusWithin());
    }

    @Test
    void aFirstGuessIsOneClickAwayAndAltLeftLeadsBackToItsCard() {
        launch();
        click("#letterPlay");
        assertThat(showing()).isEqualTo("round");

        press(KeyCode.ALT, KeyCode.LEFT);

        assertThat(showing()).isEqualTo("home");
        assertThat(get(stage.getScene()::getFocusOwner)).isSameAs(find("#letterPlay"));
    }

    @Test
    void aSheetIsNamedHoldsTheFocusAndTheClicksAndGivesTheFocusBack() {
        launch();
        Node play = find("#numberPlay");
        press(KeyCode.SHORTCUT, KeyCode.COMMA);
        assertThat(get(() -> stage.getScene().lookup(".sheet-host").getAccessibleText()))
                .isEqualTo("Settings");

        var stops = new HashSet<Node>();
        for (int tab = 0; tab < 16; tab++) {
            press(KeyCode.TAB);
            assertThat(focusIsIn(".sheet-host")).isTrue();
            stops.add(get(stage.getScene()::getFocusOwner));
        }
        pause();
        robot.clickOn(play);

        assertThat(stops).hasSizeGreaterThanOrEqualTo(7);
        assertThat(showing()).isEqualTo("settings");
        press(KeyCode.ESCAPE);
        assertThat(get(stage.getScene()::getFocusOwner)).isSameAs(play);
    }

    @Test
    void oneGuessTypedTooManyDoesNotDismissTheResult() {
        launch("code", "92MH4-TK2YJ");
        enter("12");
        await("result");

        enter("13");

        assertThat(showing()).isEqualTo("result");
        assertThat(focusIsIn(".dock-host")).isTrue();
        press(KeyCode.ENTER);
        assertThat(showing()).isEqualTo("round");
    }

    @Test
    void aDoubleClickCountsOnce() {
        launch();

        robot.doubleClickOn(find("#menu"));
        pause();
        robot.doubleClickOn(find("#settings"));
        settle();

        assertThat(showing()).isEqualTo("settings");
        assertThat(get(() -> List.of(
                        shell.settings().of(Sounds.ON).getValue(),
                        shell.settings().of(Setting.THEME).getValue(),
                        shell.settings().of(TextSize.SETTING).getValue())))
                .isEqualTo(List.of(false, Theme.SYSTEM, TextSize.NORMAL));
    }

    @Test
    void theThemeAndTheLanguageChangeAtOnceAndAreRemembered() {
        launch();
        click("#menu");
        click("Settings");
        click("Dark");
        click("Español");

        assertThat(stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("dark.css"));
        click("Cerrar");
        assertThat(text("#together")).isEqualTo("Jugar juntos");
        assertThat(new HeadlessApp(folder).services.preferences().get(Setting.THEME))
                .isEqualTo(Theme.DARK);
    }

    @Test
    void largerTextMakesRoomAndTheSizeIsRemembered() {
        launch();
        go(new Route.Settings());
        click("Large");
        await(() -> stage.getScene().getWidth() > 1200);
        double width = stage.getScene().getWidth();
        fx(stage::close);
        settle();

        launch();

        assertThat(stage.getScene().getWidth()).isEqualTo(width).isGreaterThan(1200);
    }

    @Test
    void aNoticeLeavesTheHeaderFreeAndEscapeDismissesIt() {
        launch("--letters", folder.resolve("gone.txt").toString());
        assertThat(text("#notice")).contains("gone.txt was not found");
        Node header = find("#menu");
        assertThat(get(() ->
                        stage.getScene().lookup(".notice").localToScene(0, 0).getY()))
                .isGreaterThanOrEqualTo(
                        get(() -> header.localToScene(header.getLayoutBounds()).getMaxY()));

        click("#lottoPlay");
        assertThat(showing()).isEqualTo("lotto");
        press(KeyCode.ESCAPE);

        assertThat(get(() -> stage.getScene().lookup(".notice"))).isNull();
        assertThat(platform.quit).isFalse();
    }

    @Test
    void aScreenMakesRoomForANoticeAndTakesItBack() {
        launch("number");
        Node screen = stage.getScene().lookup(".screen-host");
        Bounds whole = get(() -> screen.localToScene(screen.getLayoutBounds()));

        fx(() -> shell.notices().add("One\nTwo"));
        settle();
        Node notice = stage.getScene().lookup(".notice");
        assertThat(get(() -> screen.localToScene(0, 0).getY()))
                .isGreaterThan(
                        get(() -> notice.localToScene(notice.getLayoutBounds()).getMaxY()));

        press(KeyCode.ESCAPE);
        assertThat(get(() -> screen.localToScene(screen.getLayoutBounds()))).isEqualTo(whole);
    }

    @Test
    void everyShortcutHasAButton() {
        launch();
        click("#fullScreen");
        click("#sound");
        click("#help");
        assertThat(showing()).isEqualTo("help");
        click("Close");
        click("#menu");
        click("Quit");

        assertThat(List.of(
                        platform.fullScreen,
                        platform.quit,
                        shell.services().preferences().get(Sounds.ON)))
                .containsOnly(true);
    }

    @Test
    void aSwitchTurnsOnceWhereverItIsClicked() {
        launch();
        go(new Route.Settings());
        Node sound = find("Sound");

        click("Sound");
        assertThat(shell.services().preferences().get(Sounds.ON)).isTrue();
        pause();
        robot.clickOn(sound.lookup(".thumb"));
        settle();
        assertThat(shell.services().preferences().get(Sounds.ON)).isFalse();
    }

    @Test
    void theRehearsalLeavesNoTrace() {
        launch("--seed", "7");
        Node focused = get(stage.getScene()::getFocusOwner);

        assertThat(rehearsedPages()).isEqualTo(3);

        assertThat(get(shell.router()::backStack)).containsExactly(new Route.Home());
        assertThat(showing()).isEqualTo("home");
        assertThat(get(stage.getScene()::getFocusOwner)).isSameAs(focused);
        assertThat(get(shell.notices()::getText)).isEmpty();
        assertThat(folder.resolve("history.db")).doesNotExist();
        assertThat(shell.services().games().random().nextLong()).isEqualTo(firstRandomOfSeed("7"));
    }

    @Test
    void theRehearsalGivesWayToThePlayer() {
        launch();
        click("#numberPlay");

        assertThat(rehearsedPages()).isZero();
    }

    private int rehearsedPages() {
        var pages = new AtomicInteger();
        fx(() -> Rehearsal.begin(shell, stage.getScene(), next -> {
            pages.incrementAndGet();
            next.run();
        }));
        settle();
        return pages.get();
    }

    private long firstRandomOfSeed(String seed) {
        var direct = new Threads(Runnable::run, Runnable::run, Runnable::run, Runnable::run);
        return HeadlessApp.shell(HeadlessApp.launch(folder, "--seed", seed), direct, platform)
                .services()
                .games()
                .random()
                .nextLong();
    }

    @Test
    void aListOpensInTheSizeOfItsBox() {
        launch();
        click("#labTab");
        click("#preset");

        Label shown = (Label) find("#preset").lookup(".choice-box > .label");
        Label listed = (Label) robot.lookup(".menu-item > .label").query();
        assertThat(listed.getFont().getSize()).isCloseTo(shown.getFont().getSize(), within(0.2));
        press(KeyCode.ESCAPE);
    }

    @Test
    void aButtonWithOnlyAPictureNamesItselfToThePointer() {
        launch();
        var button = (Button) find("#fullScreen");

        robot.moveTo(button);
        settle();

        assertThat(get(button::getTooltip).getText()).isEqualTo("Full screen");
    }

    @Test
    void noScreenAtRestKeepsACachedPicture() {
        launch("code", "92MH4-TK2YJ");
        enter("12");
        RoundSession done = ((Route.PlayRound) get(shell.router()::backStack).get(0)).session();

        for (Route route : List.of(
                new Route.Review(done, ""),
                new Route.Stats(new StatsPosition()),
                new Route.Lotto(Lottery.CLASSIC),
                new Route.Waiting())) {
            go(route);
            assertThat(get(() -> visible(stage.getScene().getRoot())
                            .filter(Node::isCache)
                            .toList()))
                    .isEmpty();
        }
    }
}
