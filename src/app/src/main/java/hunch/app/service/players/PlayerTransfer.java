package hunch.app.service.players;

import hunch.app.model.BadFileException;
import hunch.app.model.Player;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.History;
import hunch.app.store.PlayerFile;
import hunch.app.store.PlayerRepository;
import hunch.app.store.Settings;
import hunch.core.challenge.PlayerName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/** Saves a player to a file, and brings one in. A call that cannot read fails with {@link UnreadableException}. */
public final class PlayerTransfer {
    /** What came of bringing in a file. */
    public sealed interface Outcome {}

    /** Whose file it was, how many of its games were new, and how many could not be read. */
    public record Merged(Roster roster, Player player, int added, int skipped) implements Outcome {}

    public record Refused(BadFileException.Fault fault) implements Outcome {}

    /**
     * A player here has the file's name and none of its games, so only the user can say whether they are one person.
     * Nothing has been brought in yet.
     *
     * @param otherName the name that the file's player gets if they are two
     */
    public record Namesake(Player here, int gamesHere, PlayerFile file, PlayerName otherName) implements Outcome {
        public Player inFile() {
            return file.player();
        }

        public int gamesInFile() {
            return file.games();
        }
    }

    private final HistoryExecutor executor;
    private final Players players;
    private final Settings settings;
    private final Executor worker;

    /** A file is read on the worker, so that saving goes on meanwhile. */
    public PlayerTransfer(HistoryExecutor executor, Players players, Settings settings, Executor worker) {
        this.executor = executor;
        this.players = players;
        this.settings = settings;
        this.worker = worker;
    }

    /** It waits for the history, so do not call it on the writer's thread. */
    public void save(Player player, Path file) throws IOException {
        try {
            executor.ask(history -> history.players().pack(player, settings.valuesOf(player.id())))
                    .join()
                    .write(file);
        } catch (CompletionException unreadable) {
            throw new IOException(unreadable.getCause());
        }
    }

    /** Adds what is new in a saved player's file, unless it is a {@link Namesake}'s. */
    public CompletableFuture<Outcome> bringIn(Path path) {
        return CompletableFuture.completedFuture(path).thenComposeAsync(this::read, worker);
    }

    public CompletableFuture<Merged> join(Namesake namesake) {
        return executor.ask(history -> merge(history, namesake.file(), namesake.here()));
    }

    public CompletableFuture<Merged> keepBoth(Namesake namesake) {
        return executor.ask(history -> {
            Roster roster = players.load();
            Player.Picture picture = namesake.inFile().picture();
            Player added = players.findOrAdd(
                    freeName(roster, namesake.here()),
                    picture == namesake.here().picture() ? roster.freePicture() : picture);
            return merge(history, namesake.file(), added);
        });
    }

    private CompletableFuture<Outcome> read(Path path) {
        try {
            PlayerFile file = PlayerFile.read(path);
            return executor.ask(history -> place(history, file));
        } catch (BadFileException refused) {
            return CompletableFuture.completedFuture(new Refused(refused.fault()));
        }
    }

    // Only a game that both have proves one person, whatever they are called by now.
    private Outcome place(History history, PlayerFile file) {
        Optional<Player> holder = history.players().holderOf(file);
        if (holder.isPresent()) {
            return merge(history, file, holder.get());
        }
        Optional<PlayerName> name = file.player().givenName();
        if (name.isEmpty()) {
            return merge(history, file, unnamedPlayer(history));
        }
        Roster roster = players.load();
        return roster.named(name.get())
                .<Outcome>map(here -> new Namesake(here, history.players().games(here), file, freeName(roster, here)))
                .orElseGet(() -> merge(
                        history,
                        file,
                        players.findOrAdd(name.get(), file.player().picture())));
    }

    private Merged merge(History history, PlayerFile file, Player owner) {
        int added = history.players().merge(file, owner);
        settings.adopt(owner.id(), file.settings());
        return new Merged(players.announce(), owner, added, file.skipped());
    }

    // Two people who never gave a name are not thereby the same, unless the one here has yet to play.
    private Player unnamedPlayer(History history) {
        PlayerRepository all = history.players();
        return all.all().stream()
                .filter(player -> player.name().isEmpty() && all.games(player) == 0)
                .findFirst()
                .orElseGet(() -> {
                    all.add("", players.load().freePicture(), player -> false);
                    return Collections.max(all.all(), Comparator.comparing(Player::id));
                });
    }

    /** The name with a number after it, cut where it would be too long. */
    private static PlayerName freeName(Roster roster, Player taken) {
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> {
                    String suffix = " " + number;
                    int[] kept = taken.name()
                            .codePoints()
                            .limit(PlayerName.MAX_LENGTH - suffix.length())
                            .toArray();
                    return PlayerName.of(new String(kept, 0, kept.length) + suffix);
                })
                .filter(name -> roster.named(name).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}
