package hunch.app.play;

import hunch.app.model.Player;
import hunch.app.model.PlayerFileException;
import hunch.app.model.Setting;
import hunch.app.model.UnreadableException;
import hunch.app.store.History;
import hunch.app.store.PlayerFile;
import hunch.app.store.PlayerTable;
import hunch.app.store.Settings;
import hunch.core.challenge.PlayerName;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who plays on this machine, and whose turn it is. A call that cannot read fails with {@link UnreadableException}. */
public final class Players {
    /** Everyone, the earliest first, and the one who is playing. */
    public record Roster(List<Player> all, Player current) {
        /** Whether players are nothing that this person has met. */
        public boolean isAlone() {
            return all.size() == 1 && current.name().isEmpty();
        }

        public Optional<Player> named(PlayerName name) {
            return all.stream().filter(isCalled(name)).findFirst();
        }

        /** The first of the pictures that the fewest have. */
        public Player.Picture freePicture() {
            return Players.freePicture(all);
        }
    }

    /** What came of bringing in a file: whose it was, how many games were new, and how many could not be read. */
    public record Merged(Player player, int added, int skipped) {}

    private static final Setting<Long> LATEST =
            new Setting<>("player", Player.FIRST.id(), Long::valueOf, String::valueOf);

    private final Journal journal;
    private final PlayerTable table;
    private final Settings settings;
    private final boolean window;
    private final List<Consumer<Roster>> watchers = new CopyOnWriteArrayList<>();
    private final List<Runnable> switchListeners = new CopyOnWriteArrayList<>();
    private long current;

    Players(Journal journal, PlayerTable table, Settings settings, boolean window) {
        this.journal = journal;
        this.table = table;
        this.settings = settings;
        this.window = window;
    }

    /** Starts with the named player. With none, the window carries on with its latest and the terminal has the first. */
    void begin(@Nullable PlayerName name) {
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
        journal.tellAndForget(history -> announceIfReadable());
    }

    public CompletableFuture<Roster> roster() {
        return journal.ask(history -> announce());
    }

    /** Tells the watcher who there is, soon and after each change, on the writer's thread. */
    public void watch(Consumer<Roster> watcher) {
        watchers.add(watcher);
        journal.tellAndForget(history -> announceIfReadable());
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

    /** Also fails, with {@link UncheckedIOException}, if it cannot write. */
    public CompletableFuture<Void> save(Player player, Path file) {
        return journal.tell(history -> {
            try {
                table.pack(player, settings.of(player.id())).write(file);
            } catch (IOException unwritable) {
                throw new UncheckedIOException(unwritable);
            }
        });
    }

    /** Adds what is new in a saved player's file. Also fails with {@link PlayerFileException}. */
    public CompletableFuture<Merged> merge(Path file) {
        return journal.ask(history -> {
            try {
                PlayerFile saved = PlayerFile.read(file);
                Player owner = table.holderOf(saved).orElseGet(() -> ownerFor(saved.player(), history));
                int added = table.merge(saved, owner);
                settings.adopt(owner.id(), saved.settings());
                announce();
                return new Merged(owner, added, saved.skipped());
            } catch (PlayerFileException refused) {
                throw new CompletionException(refused);
            }
        });
    }

    // Two people who never gave a name are not thereby the same, unless the one here has yet to play.
    private Player ownerFor(Player saved, History history) {
        Optional<PlayerName> name = nameOf(saved);
        if (name.isPresent()) {
            return findOrAdd(name.get(), saved.picture());
        }
        return table.all().stream()
                .filter(player ->
                        player.name().isEmpty() && history.of(player.id()).isEmpty())
                .findFirst()
                .orElseGet(() -> {
                    table.add("", freePicture(table.all()), player -> false);
                    return table.all().stream()
                            .max(Comparator.comparing(Player::id))
                            .orElseThrow();
                });
    }

    private CompletableFuture<Roster> after(Runnable change) {
        return journal.ask(history -> {
            change.run();
            return announce();
        });
    }

    private Player findOrAdd(PlayerName name, Player.@Nullable Picture picture) {
        List<Player> all = table.all();
        if (all.stream().noneMatch(isCalled(name))) {
            table.add(name.text(), picture == null ? freePicture(all) : picture, isCalled(name));
            all = table.all();
        }
        return all.stream().filter(isCalled(name)).findFirst().orElseThrow(() -> new UnreadableException(null));
    }

    private void announceIfReadable() {
        try {
            announce();
        } catch (UnreadableException reported) {
            // Play goes on as the player that it began with.
        }
    }

    private Roster announce() {
        List<Player> all = table.all();
        Player playing = all.stream()
                .filter(player -> player.id() == current)
                .findFirst()
                .orElse(all.get(0));
        turnTo(playing);
        var roster = new Roster(all, playing);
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
        journal.switchTo(id);
        settings.switchTo(id);
    }

    private static Player.Picture freePicture(List<Player> all) {
        List<Player.Picture> taken = all.stream().map(Player::picture).toList();
        return Stream.of(Player.Picture.values())
                .min(Comparator.comparing(picture -> Collections.frequency(taken, picture)))
                .orElseThrow();
    }

    private static Predicate<Player> isCalled(PlayerName name) {
        return player -> nameOf(player).equals(Optional.of(name));
    }

    private static Optional<PlayerName> nameOf(Player player) {
        try {
            return Optional.of(PlayerName.of(player.name()));
        } catch (RefusedException unnamed) {
            return Optional.empty();
        }
    }
}
