package hunch.bench;

import hunch.app.desktop.base.Services;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.shell.MainWindow;
import hunch.app.desktop.shell.ShellViewModel;
import hunch.app.desktop.shell.StageNatives;
import hunch.app.play.Request;
import hunch.app.text.Words;
import hunch.core.coach.Coach;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The real window, played from another thread. */
final class Driver {
    final Services services;
    final ShellViewModel shell;
    private final Executor writer = Executors.newSingleThreadExecutor();

    private Driver(Path folder) {
        var stage = new Stage();
        var words = new Words();
        services = Services.wire(
                Request.HOME,
                folder,
                words,
                Clock.systemUTC(),
                new Services.Threads(Platform::runLater, writer, writer),
                new StageNatives(stage, words));
        var window = new MainWindow(stage, services, Request.HOME, System::nanoTime);
        shell = window.shell();
        window.show(() -> {});
    }

    /** Opens Home, gives it the moment that a player would, runs the script and exits. */
    static void run(String folder, Consumer<Driver> script) {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            System.getLogger("bench").log(System.Logger.Level.ERROR, "The benchmark failed", failure);
            Runtime.getRuntime().halt(1);
        });
        Platform.startup(() -> {});
        Driver driver = get(() -> new Driver(Path.of(folder)));
        CompletableFuture.runAsync(() -> {}, driver.writer).join();
        frames(60);
        script.accept(driver);
        System.exit(0);
    }

    <T> T screen(Class<T> type) {
        return type.cast(shell.screen().getValue().orElseThrow().model());
    }

    /** Plays a classic round to its end by the hints. */
    void win() {
        act(() -> shell.start(Rules.classic(Scale.Kind.NUMBER)));
        frames(2);
        RoundViewModel model = get(() -> screen(RoundViewModel.class));
        Round round = get(model.round()::getValue);
        while (!round.isOver()) {
            int hint = Coach.advise(round).hint();
            act(() -> model.pick(hint));
            round = ((GuessResult.Accepted) round.guess(round.rules().scale().label(hint))).round();
        }
    }

    /** The time of each frame until a dialog is open. */
    List<Long> awaitDialog() {
        return framesUntil(times -> shell.dialog().getValue().isPresent());
    }

    static void frames(int count) {
        framesUntil(times -> times.size() == count);
    }

    static List<Long> framesUntil(Predicate<List<Long>> done) {
        var result = new CompletableFuture<List<Long>>();
        var timer = new AnimationTimer() {
            private final List<Long> times = new ArrayList<>();

            @Override
            public void handle(long frameTime) {
                times.add(System.nanoTime());
                if (done.test(times)) {
                    stop();
                    result.complete(times);
                }
            }
        };
        act(timer::start);
        return result.join();
    }

    static void act(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    static <T> T get(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }
}
