package hunch.app.play;

import hunch.app.model.StorageProblem;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.app.store.Settings;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.time.Clock;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The one door to the games and to all that is kept. Whatever it hands out follows the current player. */
public final class Play {
    private final Journal journal;
    private final Preferences preferences;
    private final Players players;
    private final Games games;
    private final Homework homework;
    private final Records records;
    private final LetterSupply letters;
    private final Shelf shelf;
    private final Shelf sharedShelf;

    private Play(Launch launch, Clock clock, Executor writer, boolean window, DataFolder folder) {
        Long seed = launch.seed();
        var settings = new Settings(folder, writer);
        var history = new History(folder, clock);
        journal = new Journal(history, writer);
        players = new Players(journal, history.players(), settings, window);
        preferences = new Preferences(settings);
        games = new Games(
                seed == null ? new SplittableRandom() : new SplittableRandom(seed),
                seed != null,
                clock,
                journal,
                window);
        records = new Records(journal, clock);
        shelf = new Shelf(journal, History::shelf);
        sharedShelf = new Shelf(journal, History::sharedShelf);
        letters = new LetterSupply(window && seed == null ? settings : null);
        homework = new Homework(this);
    }

    /**
     * Opens the launch's data folder.
     *
     * @param writer one thread for all files, in order
     * @param window whether unfinished games wait to be continued
     * @param problems is told of each fault once, on any thread
     * @throws RefusedException for a player's name that cannot be one
     * @throws UnreadableException in the terminal, if a player is named and the history cannot be read
     */
    public static Play open(
            Launch launch, Clock clock, Executor writer, boolean window, Consumer<StorageProblem> problems) {
        PlayerName name = launch.player() == null ? null : PlayerName.of(launch.player());
        var play = new Play(launch, clock, writer, window, new DataFolder(launch.dataFolder(), problems));
        play.players.begin(name);
        return play;
    }

    /** The platform's place for a user's application data. */
    public static Path standardFolder() {
        return DataFolder.standard(
                System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
    }

    public Players players() {
        return players;
    }

    public Games games() {
        return games;
    }

    public Homework homework() {
        return homework;
    }

    public Records records() {
        return records;
    }

    public Preferences preferences() {
        return preferences;
    }

    public LetterSupply letters() {
        return letters;
    }

    /** The current player's own. */
    public Shelf shelf() {
        return shelf;
    }

    /** The same for every player. */
    public Shelf sharedShelf() {
        return sharedShelf;
    }

    /** Makes a last try at any result that a lock has held up. Completes when all is written that can be. */
    public CompletableFuture<Void> close() {
        return journal.tell(History::close);
    }

    Journal journal() {
        return journal;
    }
}
