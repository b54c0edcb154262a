package hunch.app.service;

import hunch.app.model.StorageProblem;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.games.Games;
import hunch.app.service.games.NewRounds;
import hunch.app.service.games.SavePolicy;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.service.launch.Launch;
import hunch.app.service.learn.Progress;
import hunch.app.service.lists.LetterFile;
import hunch.app.service.lists.LetterSupply;
import hunch.app.service.lists.OwnWords;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.service.players.Players;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Homework;
import hunch.app.service.school.Inbox;
import hunch.app.service.school.SchoolStore;
import hunch.app.service.settings.Preferences;
import hunch.app.service.stats.Records;
import hunch.app.service.stats.Statistics;
import hunch.app.store.DataFolder;
import hunch.app.store.ErrorFile;
import hunch.app.store.History;
import hunch.app.store.Settings;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.time.Clock;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Creates the services that the window and the terminal share. Each follows the current player. */
public final class AppServices {
    private final HistoryExecutor executor;
    private final Settings settings;
    private final Preferences preferences;
    private final Players players;
    private final Games games;
    private final DetectiveGames detective;
    private final Homework homework;
    private final SchoolStore school;
    private final Records records;
    private final LetterSupply letters;
    private final OwnWords words;

    private AppServices(Launch launch, Clock clock, Executor writer, boolean window, DataFolder folder) {
        Long seed = launch.seed();
        settings = new Settings(folder, writer);
        var history = new History(folder, clock);
        executor = new HistoryExecutor(history, writer);
        executor.tellAndForget(settings::migrate);
        players = new Players(executor, history.players(), settings);
        preferences = new Preferences(settings);
        letters = new LetterSupply(
                executor, new LetterFile(Path.of(""), folder), window && seed == null ? settings : null);
        words = new OwnWords(executor);
        games = new Games(
                seed == null ? new SplittableRandom() : new SplittableRandom(seed),
                seed != null,
                clock,
                executor,
                letters,
                window ? SavePolicy.WAIT : SavePolicy.ABANDON);
        detective = new DetectiveGames(seed, clock, executor, window);
        records = new Records(executor, clock);
        homework = new Homework(executor, players, games);
        school = new SchoolStore(executor);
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
    public static AppServices open(
            Launch launch, Clock clock, Executor writer, boolean window, Consumer<StorageProblem> problems) {
        PlayerName name = launch.player() == null ? null : PlayerName.of(launch.player());
        var services = new AppServices(launch, clock, writer, window, new DataFolder(launch.dataFolder(), problems));
        if (window) {
            services.players.resume(name);
        } else {
            services.players.begin(name);
        }
        return services;
    }

    /** The platform's place for a user's application data. */
    public static Path standardFolder() {
        return DataFolder.standard(
                System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
    }

    /** Adds to the folder's error log, and returns whether it could. It needs no open services, which may have failed. */
    public static boolean logFailure(Path folder, String heading, Throwable failure) {
        return ErrorFile.append(folder, heading, failure);
    }

    public Players players() {
        return players;
    }

    public PlayerTransfer transfer(Executor worker) {
        return new PlayerTransfer(executor, players, settings, worker);
    }

    public Games games() {
        return games;
    }

    public Homework homework() {
        return homework;
    }

    public DetectiveGames detective() {
        return detective;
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

    public OwnWords words() {
        return words;
    }

    public NewRounds newRounds() {
        return new NewRounds(games, preferences, letters, words);
    }

    public SchoolStore school() {
        return school;
    }

    public Classes classes(Executor worker) {
        return new Classes(school, worker);
    }

    public Assignments assignments(Executor worker) {
        return new Assignments(school, games, worker);
    }

    public Inbox inbox(Executor worker) {
        return new Inbox(school, games::today, worker);
    }

    public Statistics statistics() {
        return new Statistics(executor, games);
    }

    public Progress progress() {
        return new Progress(executor);
    }

    /** Makes a last try at any result that a lock has held up. Completes when all is written that can be. */
    public CompletableFuture<Void> close() {
        return executor.tell(History::close);
    }
}
