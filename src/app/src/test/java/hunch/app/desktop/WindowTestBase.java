package hunch.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.Services;
import hunch.app.desktop.shell.MainWindow;
import hunch.app.desktop.shell.Page;
import hunch.app.desktop.shell.Screen;
import hunch.app.desktop.shell.ShellViewModel;
import hunch.app.play.Request;
import hunch.app.testing.Desk;
import hunch.app.testing.FakeNatives;
import hunch.app.testing.Fixtures;
import hunch.app.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A real window on a headless screen. A test fails if anything in it throws, or if JavaFX logs a warning. */
abstract class WindowTestBase {
    private static final int PATIENCE_SECONDS = 30;
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    @TempDir
    Path folder;

    final FakeNatives natives = new FakeNatives();
    final FxRobot robot = new FxRobot();
    Stage stage;
    Services services;
    ShellViewModel shell;

    private final AtomicLong ticker = new AtomicLong();
    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final Handler warnings = new StreamHandler() {
        @Override
        public void publish(LogRecord logged) {
            if (logged.getLevel().intValue() >= Level.WARNING.intValue()) {
                complaints.add(logged.getMessage());
            }
        }
    };

    @BeforeEach
    final void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        JAVAFX_LOG.addHandler(warnings);
        fx(() -> Thread.currentThread()
                .setUncaughtExceptionHandler((thread, thrown) -> complaints.add(Throwables.getStackTrace(thrown))));
    }

    @AfterEach
    final void closeWindow() throws InterruptedException {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        fx(() -> stage.close());
        settle();
        background.shutdown();
        background.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        JAVAFX_LOG.removeHandler(warnings);
        assertThat(complaints).isEmpty();
    }

    /** Opens the window with reduced motion, as this command line would. */
    final void launch(String... args) {
        Request request = Desk.request(args);
        fx(() -> {
            services = Services.wire(
                    request,
                    folder,
                    new Words(Locale.US),
                    Fixtures.noonOn(Fixtures.TODAY),
                    new Services.Threads(Platform::runLater, background, background),
                    natives);
            services.preferences().reducedMotion().setValue(true);
            stage = new Stage();
            var window = new MainWindow(stage, services, request, ticker::get);
            shell = window.shell();
            window.show(() -> {});
            stage.setX(0);
            stage.setY(0);
        });
        settle();
    }

    final void animate() {
        fx(() -> services.preferences().reducedMotion().setValue(false));
    }

    /** Lets time pass, as far as telling a double click from two clicks goes. */
    final void pause(int millis) {
        ticker.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    final void pause() {
        pause(2000);
    }

    /** Waits for the background work so far, its answer, and the layout after it. */
    final void settle() {
        WaitForAsyncUtils.waitForFxEvents(1);
        CompletableFuture.runAsync(() -> {}, background).join();
        WaitForAsyncUtils.waitForFxEvents(1);
        fx(() -> Window.getWindows().forEach(window -> {
            window.getScene().getRoot().applyCss();
            window.getScene().getRoot().layout();
        }));
    }

    final void click(String query) {
        pause();
        robot.clickOn(find(query));
        settle();
    }

    final void press(KeyCode... together) {
        pause();
        robot.push(together);
        settle();
    }

    final void enter(String... entries) {
        for (String entry : entries) {
            robot.targetWindow(front()).write(entry);
            press(KeyCode.ENTER);
        }
    }

    /** The visible node of the window in front that has this #id or this text. */
    final Node find(String query) {
        return get(() -> visible(front().getScene().getRoot())
                .filter(node -> query.equals("#" + node.getId())
                        || (node instanceof Labeled labeled && query.equals(labeled.getText())))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Not on show: " + query)));
    }

    final String text(String query) {
        return ((Labeled) find(query)).getText();
    }

    final Window front() {
        return get(() -> Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .reduce((behind, next) -> next)
                .orElseThrow());
    }

    final Screen showing() {
        return page().screen();
    }

    final <T> T model(Class<T> type) {
        return type.cast(page().model());
    }

    private Page page() {
        return get(() -> shell.dialog().getValue().or(shell.screen()::getValue).orElseThrow());
    }

    final void await(Screen screen) {
        await(() -> showing() == screen);
    }

    final void await(Callable<Boolean> condition) {
        Assertions.assertDoesNotThrow(() -> WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, condition));
        settle();
    }

    /** Waits until the bar has slid all the way in, across the whole window. */
    final void awaitNotice() {
        settle();
        await(() ->
                get(() -> stage.getScene().lookup(".notification-bar .label").getOpacity() == 1));
        assertThat(get(() -> stage.getScene()
                        .lookup(".notification-bar")
                        .getLayoutBounds()
                        .getWidth()))
                .isEqualTo(stage.getScene().getWidth());
    }

    static Stream<Node> visible(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTestBase::visible)
                        : Stream.empty());
    }

    static void fx(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    static <T> T get(Supplier<T> question) {
        return Platform.isFxApplicationThread()
                ? question.get()
                : CompletableFuture.supplyAsync(question, Platform::runLater)
                        .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join();
    }
}
