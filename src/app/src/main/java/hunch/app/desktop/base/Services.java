package hunch.app.desktop.base;

import hunch.app.play.Games;
import hunch.app.play.Journal;
import hunch.app.play.LetterFileException;
import hunch.app.play.LetterSupply;
import hunch.app.play.Request;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.app.store.Settings;
import hunch.app.text.Words;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** What lives as long as the window, and is handed to each view-model. */
public record Services(
        Words words,
        Games games,
        Journal journal,
        LetterSupply letters,
        Settings settings,
        Preferences preferences,
        Notices notices,
        Natives natives,
        Threads threads) {
    /**
     * Where work runs.
     *
     * @param writer one thread for all files, in order
     * @param pacer runs each job in the background after a frame's pause
     */
    public record Threads(Executor ui, Executor writer, Executor pacer) {}

    public static Services wire(
            Request request, Path path, Words words, Clock clock, Threads threads, Natives natives) {
        var notices = new Notices();
        var folder = new DataFolder(
                path,
                problem ->
                        threads.ui().execute(() -> notices.add(words.problems().of(problem))));
        var settings = new Settings(folder, threads.writer());
        var journal = new Journal(new History(folder, clock), threads.writer());
        boolean seeded = request.seed() != null;
        var games = new Games(request.newRandom(), seeded, clock, journal, true);
        var letters = new LetterSupply(seeded ? null : settings);
        return new Services(
                words, games, journal, letters, settings, new Preferences(settings), notices, natives, threads);
    }

    /** Takes a letter file into use, or says why not. */
    public void openLetters(Path file) {
        try {
            letters.open(file);
            notices.setLatest("");
        } catch (LetterFileException problem) {
            notices.setLatest(words.problems().of(problem));
        }
    }

    /** Acts on the UI thread, if that is still wanted by then. A failure is thrown there, not swallowed. */
    @SuppressWarnings("FutureReturnValueIgnored") // The join below throws what it would hold.
    public <T> void whenDone(CompletableFuture<T> work, BooleanSupplier stillWanted, Consumer<T> action) {
        work.whenComplete((result, failure) -> threads.ui().execute(() -> {
            if (stillWanted.getAsBoolean()) {
                action.accept(work.join());
            }
        }));
    }
}
