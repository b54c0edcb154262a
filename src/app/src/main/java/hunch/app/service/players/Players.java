package hunch.app.service.players;

import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.UnreadableException;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.PlayerRepository;
import hunch.app.store.Settings;
import hunch.core.challenge.PlayerName;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Who plays on this machine, and whose turn it is. A call that cannot read fails with {@link UnreadableException}. */
public final class Players {
    private static final Setting<Long> LATEST =
            new Setting<>("player", Player.FIRST.id(), Long::valueOf, String::valueOf);

    private final HistoryExecutor executor;
    private final PlayerRepository repository;
    private final Settings settings;
    private final List<Consumer<Roster>> watchers = new CopyOnWriteArrayList<>();
    private final List<Runnable> switchListeners = new CopyOnWriteArrayList<>();
    private long current;
    private volatile Roster known = new Roster(List.of(Player.FIRST), Player.FIRST);

    public Players(HistoryExecutor executor, PlayerRepository repository, Settings settings) {
        this.executor = executor;
        this.repository = repository;
        this.settings = settings;
    }

    /**
     * Starts with the named player, or else the first.
     *
     * @throws UnreadableException if the name cannot be looked up, since games would go to the wrong player unseen
     */
    public void begin(@Nullable PlayerName name) {
        setCurrent(name == null ? Player.FIRST.id() : findOrAdd(name, null).id());
        executor.tellAndForget(history -> announceIfReadable());
    }

    /** Starts with the named player, or else the one who was remembered, and remembers each switch. */
    public void resume(@Nullable PlayerName name) {
        setCurrent(settings.get(LATEST));
        onSwitch(() -> settings.set(LATEST, current));
        try {
            if (name != null) {
                changeCurrent(findOrAdd(name, null));
            }
        } catch (UnreadableException reported) {
            // The window shows who is playing instead.
        }
        executor.tellAndForget(history -> announceIfReadable());
    }

    /** The roster as it was last read, to show until {@link #roster} answers. */
    public Roster known() {
        return known;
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
        return after(() -> changeCurrent(player));
    }

    /** Switches to the player of this name, who is added if there is none. */
    public CompletableFuture<Roster> choose(PlayerName name) {
        return after(() -> changeCurrent(findOrAdd(name, null)));
    }

    /** Adds a player unless the name is taken, and switches to them. */
    public CompletableFuture<Roster> add(PlayerName name, Player.Picture picture) {
        return after(() -> changeCurrent(findOrAdd(name, picture)));
    }

    /** Stores a new name or picture. */
    public CompletableFuture<Roster> change(Player changed) {
        return after(() -> repository.change(changed));
    }

    /** Deletes the player and all that is theirs, but for their first attempts at assignments. */
    public CompletableFuture<Roster> remove(Player player) {
        return after(() -> {
            repository.remove(player);
            settings.forget(player.id());
        });
    }

    private CompletableFuture<Roster> after(Runnable change) {
        return executor.ask(history -> {
            change.run();
            return announce();
        });
    }

    Player findOrAdd(PlayerName name, Player.@Nullable Picture picture) {
        Roster before = load();
        if (before.named(name).isEmpty()) {
            repository.add(
                    name.text(), picture == null ? before.freePicture() : picture, other -> other.isCalled(name));
        }
        return load().named(name).orElseThrow(() -> new UnreadableException(null));
    }

    // Where the current player is gone, the first takes their place.
    Roster load() {
        List<Player> all = repository.all();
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

    Roster announce() {
        Roster roster = load();
        changeCurrent(roster.current());
        known = roster;
        watchers.forEach(watcher -> watcher.accept(roster));
        return roster;
    }

    private void changeCurrent(Player player) {
        if (player.id() != current) {
            setCurrent(player.id());
            switchListeners.forEach(Runnable::run);
        }
    }

    private void setCurrent(long id) {
        current = id;
        executor.switchTo(id);
        settings.switchTo(id);
    }
}
