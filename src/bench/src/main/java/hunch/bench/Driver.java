package hunch.bench;

import hunch.app.Main;
import hunch.app.model.Setting;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.round.RoundViewModel;
import hunch.app.ui.shell.Page;
import hunch.app.ui.shell.Shell;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Window;

/** The real application, played from another thread of its own process. */
final class Driver {
    private static final int QUIET_MILLIS = 100;

    final Shell shell;
    final Scene scene;

    private Driver(Window window) {
        shell = (Shell) window.getUserData();
        scene = window.getScene();
    }

    /** Launches Hunch, gives Home the moment that a player would, runs the script and exits. */
    static void run(String dataFolder, Consumer<Driver> script) {
        new Thread(() -> Main.main(new String[] {"--data-dir", dataFolder})).start();
        Driver driver = awaitWindow();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            System.getLogger("bench").log(System.Logger.Level.ERROR, "The benchmark failed", failure);
            Runtime.getRuntime().halt(1);
        });
        driver.awaitHistory();
        Pause.millis(1500);
        script.accept(driver);
        System.exit(0);
    }

    Games games() {
        return shell.services().games();
    }

    /** Leaves a game that would ask first, as if the answer were yes. */
    void go(Route route) {
        act(() -> {
            shell.router()
                    .on(Page.Layer.SCREEN)
                    .getValue()
                    .map(Page::model)
                    .filter(model -> model.questionBeforeLeaving().isPresent())
                    .ifPresent(ViewModel::close);
            shell.router().go(route);
        });
    }

    void reduceMotion() {
        act(() -> shell.settings().of(Setting.REDUCED_MOTION).setValue(true));
    }

    /** Acts on the view-model of the screen on show. */
    <T> void on(Class<T> type, Consumer<T> verb) {
        act(() -> verb.accept(onShow(type)));
    }

    <T> boolean ask(Class<T> type, Predicate<T> question) {
        return get(() -> question.test(onShow(type)));
    }

    void pick(int position) {
        on(RoundViewModel.class, round -> round.pick(position));
    }

    RoundSession session(Setup setup) {
        return games().code(setup).join();
    }

    /** Returns when all that was asked of the history has been answered. */
    void awaitHistory() {
        shell.services().records().hasSetAsideFiles().join();
        act(() -> {});
    }

    /** The times of the frames from an action until nothing moves. JavaFX makes none while the scene is still. */
    List<Long> framesOf(Runnable action) {
        var times = new CopyOnWriteArrayList<Long>();
        Runnable listener = () -> times.add(System.nanoTime());
        act(() -> scene.addPostLayoutPulseListener(listener));
        times.add(System.nanoTime());
        action.run();
        // Twice, since one long frame can look like stillness once.
        for (int quiet = 0; quiet < 2; ) {
            int before = times.size();
            Pause.millis(QUIET_MILLIS);
            awaitHistory();
            quiet = times.size() == before ? quiet + 1 : 0;
        }
        act(() -> scene.removePostLayoutPulseListener(listener));
        return List.copyOf(times);
    }

    /** Returns when the scene as it now is has been laid out. */
    void awaitFrame() {
        var laidOut = new CompletableFuture<Void>();
        Runnable listener = () -> laidOut.complete(null);
        act(() -> {
            scene.addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.join();
        act(() -> scene.removePostLayoutPulseListener(listener));
    }

    static void act(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    static <T> T get(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    private <T> T onShow(Class<T> type) {
        return type.cast(
                shell.router().on(Page.Layer.SCREEN).getValue().orElseThrow().model());
    }

    private static Driver awaitWindow() {
        while (Window.getWindows().isEmpty()) {
            Pause.millis(QUIET_MILLIS);
        }
        return get(() -> new Driver(Window.getWindows().get(0)));
    }
}
