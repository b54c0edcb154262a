package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Setting;
import hunch.app.service.launch.Launch;
import hunch.app.testing.FakePlatformServices;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.shell.MainWindow;
import hunch.app.ui.shell.Page;
import hunch.app.ui.shell.Shell;
import hunch.app.ui.shell.Threads;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A real window on a headless screen. A test fails if anything in it throws, or if JavaFX logs a warning. */
@Tag("window")
public abstract class WindowTestBase {
    private static final int PATIENCE_SECONDS = 30;
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    @TempDir
    protected Path folder;

    protected final FakePlatformServices platform = new FakePlatformServices();
    protected final FxRobot robot = new FxRobot();
    protected Stage stage;
    protected Shell shell;

    private final AtomicLong ticker = new AtomicLong();
    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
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
    protected final void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        JAVAFX_LOG.addHandler(warnings);
        fx(() -> Thread.currentThread()
                .setUncaughtExceptionHandler((thread, thrown) -> complaints.add(
                        Throwables.getStackTrace(Objects.requireNonNullElse(Throwables.getRootCause(thrown), thrown))
                                + thrown.getMessage())));
    }

    @AfterEach
    protected final void closeWindow() throws InterruptedException {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        fx(() -> stage.close());
        settle();
        worker.shutdownNow();
        worker.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        background.shutdown();
        background.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        JAVAFX_LOG.removeHandler(warnings);
        assertThat(complaints).isEmpty();
    }

    /** Opens the window with reduced motion, as this command line would. */
    protected final void launch(String... args) {
        Launch launch = HeadlessApp.launch(folder, args);
        fx(() -> {
            shell = HeadlessApp.shell(launch, new Threads(Platform::runLater, background, worker, worker), platform);
            shell.settings().of(Setting.REDUCED_MOTION).setValue(true);
            stage = new Stage();
            new MainWindow(stage, shell, ticker::get).show(() -> {});
            stage.setX(0);
            stage.setY(0);
        });
        settle();
    }

    protected final void animate() {
        fx(() -> shell.settings().of(Setting.REDUCED_MOTION).setValue(false));
    }

    /** Lets time pass, as far as telling a double click from two clicks goes. */
    protected final void pause(int millis) {
        ticker.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    protected final void pause() {
        pause(2000);
    }

    /** Waits for the background work so far, its answer, and the layout after it. */
    protected final void settle() {
        // An answer may ask a further question, as when a code leads to a round.
        for (int turn = 0; turn < 3; turn++) {
            fx(() -> {});
            CompletableFuture.runAsync(() -> {}, worker)
                    .thenRunAsync(() -> {}, background)
                    .join();
        }
        WaitForAsyncUtils.waitForFxEvents(1);
        fx(() -> Window.getWindows().forEach(window -> {
            window.getScene().getRoot().applyCss();
            window.getScene().getRoot().layout();
        }));
    }

    protected final void click(String query) {
        pause();
        robot.clickOn(find(query));
        settle();
    }

    protected final void press(KeyCode... together) {
        pause();
        robot.push(together);
        settle();
    }

    protected final void enter(String... entries) {
        for (String entry : entries) {
            robot.targetWindow(stage).write(entry);
            press(KeyCode.ENTER);
        }
    }

    /** The visible node that has this #id or this text, from the front of the window to its back. */
    protected final Node find(String query) {
        return get(() -> Stream.of(".notice-host", ".sheet-host", ".dock-host", ".screen-host", ".header")
                .map(stage.getScene()::lookup)
                .flatMap(WindowTestBase::visible)
                .filter(node -> query.equals("#" + node.getId())
                        || (node instanceof Labeled labeled && query.equals(labeled.getText())))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Not on show: " + query)));
    }

    protected final String text(String query) {
        return ((Labeled) find(query)).getText();
    }

    protected final void go(Route route) {
        fx(() -> shell.router().go(route));
        settle();
    }

    /** The name of the page in front, which is that of its FXML file. */
    protected final String showing() {
        return page().name();
    }

    protected final <T> T model(Class<T> type) {
        return type.cast(page().model());
    }

    private Page page() {
        return get(() -> shell.router().front().orElseThrow());
    }

    protected final void await(String page) {
        await(() -> showing().equals(page));
    }

    protected final void await(Callable<Boolean> condition) {
        Assertions.assertDoesNotThrow(() -> WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, condition));
        settle();
    }

    protected static Stream<Node> visible(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(WindowTestBase::visible)
                        : Stream.empty());
    }

    protected static void fx(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    protected static <T> T get(Supplier<T> question) {
        return Platform.isFxApplicationThread()
                ? question.get()
                : CompletableFuture.supplyAsync(question, Platform::runLater)
                        .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join();
    }
}
