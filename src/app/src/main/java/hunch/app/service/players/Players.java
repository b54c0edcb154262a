package hunch.app.service.players;

import hunch.app.model.BadFileException;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.UnreadableException;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.History;
import hunch.app.store.PlayerFile;
import hunch.app.store.PlayerRepository;
import hunch.app.store.Settings;
import hunch.core.challenge.PlayerName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Who plays on this machine, and whose turn it is. A call that cannot read fails with {@link UnreadableException}. */
public final class Players {
    /** What came of bringing in a file. */
    public sealed interface Outcome {}

    /** Whose file it was, how many of its games were new, and how many could not be read. */
    public record Merged(Roster roster, Player player, int added, int skipped) implements Outcome {}

    /** Why nothing was brought in. */
    public record Refused(BadFileException.Fault fault) implements Outcome {}

    private static final Setting<Long> LATEST =
            new Setting<>("player", Player.FIRST.id(), Long::valueOf, String::valueOf);

    private final HistoryExecutor executor;
    private final PlayerRepository table;
    private final Settings settings;
    private final boolean window;
    private final List<Consumer<Roster>> watchers = new CopyOnWriteArrayList<>();
    private final List<Runnable> switchListeners = new CopyOnWriteArrayList<>();
    private long current;

    public Players(HistoryExecutor executor, PlayerRepository table, Settings settings, boolean window) {
        this.executor = executor;
        this.table = table;
        this.settings = settings;
        this.window = window;
    }

    /** Starts with the named player. With none, the window carries on with its latest and the terminal has the first. */
    public void begin(@Nullable PlayerName name) {
        executor.tellAndForget(settings::migrate);
        become(window ? settings.get(LATEST) : Player.FIRST.id());
        if (name != null) {
            try {
                turnTo(findOrAdd(name, null));
            } catch (UnreadableException reported) {
                // The window shows who is playing instead. The terminal would file games under the wrong name unseen.
                if (!window) {
                    throw reported;
                }
            }
        }
        executor.tellAndForget(history -> announceIfReadable());
    }

    public CompletableFuture<Roster> roster() {
        return executor.ask(history -> announce());
    }

    /** Tells the watcher who there is, soon and after each change, on the writer's thread. */
    public void watch(Consumer<Roster> watcher) {
        watchers.add(watcher);
        executor.tellAndForget(history -> announceIfReadable());
    }

    /** Runs on the writer's thread whenever another player takes over, once the preferences are theirs. */
    public void onSwitch(Runnable listener) {
        switchListeners.add(listener);
    }

    public CompletableFuture<Roster> switchTo(Player player) {
        return after(() -> turnTo(player));
    }

    /** Switches to the player of this name, who is added if there is none. */
    public CompletableFuture<Roster> choose(PlayerName name) {
        return after(() -> turnTo(findOrAdd(name, null)));
    }

    /** Adds a player unless the name is taken, and switches to them. */
    public CompletableFuture<Roster> add(PlayerName name, Player.Picture picture) {
        return after(() -> turnTo(findOrAdd(name, picture)));
    }

    /** Stores a new name or picture. */
    public CompletableFuture<Roster> change(Player changed) {
        return after(() -> table.change(changed));
    }

    /** Erases the player and all that is theirs. Removing the last one leaves Hunch as it was new. */
    public CompletableFuture<Roster> remove(Player player) {
        return after(() -> {
            table.remove(player);
            settings.forget(player.id());
        });
    }

    /** Saves the player and all that is theirs. It waits for the history, so do not call it on the writer's thread. */
    public void save(Player player, Path file) throws IOException {
        try {
            executor.ask(history -> table.pack(player, settings.of(player.id())))
                    .join()
                    .write(file);
        } catch (CompletionException unreadable) {
            throw new IOException(unreadable.getCause());
        }
    }

    /** Adds what is new in a saved player's file. */
    public CompletableFuture<Outcome> merge(Path file) {
        return executor.ask(history -> {
            try {
                PlayerFile saved = PlayerFile.read(file);
                Player owner = table.holderOf(saved).orElseGet(() -> ownerFor(saved.player(), history));
                int added = table.merge(saved, owner);
                settings.adopt(owner.id(), saved.settings());
                return new Merged(announce(), owner, added, saved.skipped());
            } catch (BadFileException refused) {
                return new Refused(refused.fault());
            }
        });
    }

    // Two people who never gave a name are not thereby the same, unless the one here has yet to play.
    private Player ownerFor(Player saved, History history) {
        Optional<PlayerName> name = saved.givenName();
        if (name.isPresent()) {
            return findOrAdd(name.get(), saved.picture());
        }
        return table.all().stream()
                .filter(player ->
                        player.name().isEmpty() && history.of(player.id()).isEmpty())
                .findFirst()
                .orElseGet(() -> {
                    table.add("", look().freePicture(), player -> false);
                    return table.all().stream()
                            .max(Comparator.comparing(Player::id))
                            .orElseThrow();
                });
    }

    private CompletableFuture<Roster> after(Runnable change) {
        return executor.ask(history -> {
            change.run();
            return announce();
        });
    }

    private Player findOrAdd(PlayerName name, Player.@Nullable Picture picture) {
        Roster before = look();
        if (before.named(name).isEmpty()) {
            table.add(name.text(), picture == null ? before.freePicture() : picture, other -> other.isCalled(name));
        }
        return look().named(name).orElseThrow(() -> new UnreadableException(null));
    }

    // Where the current player is gone, the first takes their place.
    private Roster look() {
        List<Player> all = table.all();
        return new Roster(
                all,
                all.stream()
                        .filter(player -> player.id() == current)
                        .findFirst()
                        .orElse(all.get(0)));
    }

    private void announceIfReadable() {
        try {
            announce();
        } catch (UnreadableException reported) {
            // Play goes on as the player that it began with.
        }
    }

    private Roster announce() {
        Roster roster = look();
        turnTo(roster.current());
        watchers.forEach(watcher -> watcher.accept(roster));
        return roster;
    }

    private void turnTo(Player player) {
        if (player.id() != current) {
            become(player.id());
            if (window) {
                settings.set(LATEST, current);
            }
            switchListeners.forEach(Runnable::run);
        }
    }

    private void become(long id) {
        current = id;
        executor.switchTo(id);
        settings.switchTo(id);
    }
}
