package hunch.app.service.lists;

import hunch.app.model.LetterSource;
import hunch.app.model.Setting;
import hunch.app.model.UnreadableException;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.History;
import hunch.app.store.OwnListRepository;
import hunch.app.store.Settings;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.LetterList;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where Letter's secrets come from: an own list in the game's alphabet, else {@code letterList.txt} for a to z, else
 * chance. Lists are read on the history's thread. A future fails with {@link TextFileException} for a bad file.
 */
public final class LetterSupply {
    private final HistoryExecutor executor;
    private final LetterFile file;
    private final @Nullable Settings settings;

    // Used on the history's thread only.
    private @Nullable LetterSource ownForThisLaunch;
    private @Nullable LetterSource fileForThisLaunch;

    private volatile @Nullable LetterSource loaded;

    /** With {@code settings}, own lists and the places in lists are kept from one launch to the next. */
    public LetterSupply(HistoryExecutor executor, LetterFile file, @Nullable Settings settings) {
        this.executor = executor;
        this.file = file;
        this.settings = settings;
    }

    /** Uses a list until Hunch ends, and returns the titles that were skipped. On a fault, nothing changes. */
    public CompletableFuture<List<String>> open(Path path, Alphabet alphabet) {
        return executor.ask(history -> {
            try {
                LetterList list = ListFile.letters(path, alphabet);
                ownForThisLaunch = LetterSource.own(path.getFileName().toString(), list);
                return list.skipped();
            } catch (TextFileException problem) {
                throw new CompletionException(problem);
            }
        });
    }

    /** Uses an own list until it is changed, in later launches too. With none, goes back to {@code letterList.txt}. */
    public void keep(@Nullable LetterSource own) {
        executor.tellAndForget(history -> {
            ownForThisLaunch = settings == null ? own : null;
            if (settings != null && own != null) {
                new OwnListRepository(history).keep(own);
            } else if (settings != null) {
                new OwnListRepository(history).forgetLetters();
            }
        });
    }

    /** The own list, whatever its alphabet. */
    public CompletableFuture<Optional<LetterSource>> own() {
        return executor.ask(this::own);
    }

    /** What {@code letterList.txt} holds now. */
    public CompletableFuture<LetterSource> letterFile() {
        return executor.ask(history -> readFile());
    }

    /** Returns whether Hunch's own {@code letterList.txt} could be put in the data folder. */
    public CompletableFuture<Boolean> copyToDataFolder() {
        return executor.ask(history -> {
            try {
                file.copyToDataFolder();
                return true;
            } catch (IOException unwritable) {
                return false;
            }
        });
    }

    /** Reads the list that {@link #deal} is to use for these rules, if they need one. Call it before each match. */
    public CompletableFuture<Optional<LetterSource>> load(Rules rules) {
        return executor.ask(history -> {
            Optional<LetterSource> source = inUse(history, rules);
            loaded = source.orElse(null);
            return source;
        });
    }

    /** The loaded list, unless these rules take no letters from it. */
    public Optional<LetterSource> loaded(Rules rules) {
        return Optional.ofNullable(loaded)
                .filter(source -> rules.host() != Host.TRICKY
                        && source.list().alphabet() == rules.scale().alphabet());
    }

    /** A short list shortens the match. */
    public int mostGames(Rules rules) {
        return loaded(rules).map(LetterSupply::mostGames).orElse(Match.MAX_GAMES);
    }

    public static int mostGames(LetterSource source) {
        return Math.min(Match.MAX_GAMES, source.list().size());
    }

    /** The secrets of a match. Dealing uses up no letter. */
    public List<Integer> deal(Rules rules, int games, RandomGenerator random) {
        if (rules.host() == Host.TRICKY) {
            return Collections.nCopies(games, 0);
        }
        return loaded(rules)
                .map(source -> source.next(games))
                .orElseGet(() -> IntStream.generate(
                                () -> random.nextInt(rules.scale().size()))
                        .limit(games)
                        .boxed()
                        .toList());
    }

    /**
     * Moves on past a game's letter, at its first guess. The list is looked up afresh, since a match that waited may
     * come from an earlier launch; one that has since been changed or restarted stays where it is.
     */
    public void useUp(Setup game) {
        executor.tellAndForget(history -> {
            try {
                inUse(history, game.rules())
                        .filter(source -> source.next(1).contains(game.secret()))
                        .ifPresent(source -> store(history, source.at(source.position() + 1)));
            } catch (CompletionException badFile) {
                // The next match will say what is wrong with it.
            }
        });
    }

    public void restart(LetterSource source) {
        executor.tellAndForget(history -> store(history, source.at(0)));
    }

    private Optional<LetterSource> inUse(History history, Rules rules) {
        if (rules.host() == Host.TRICKY) {
            return Optional.empty();
        }
        Alphabet alphabet = rules.scale().alphabet();
        return own(history)
                .filter(own -> own.list().alphabet() == alphabet)
                .or(() -> alphabet == Alphabet.EN ? Optional.of(readFile()) : Optional.empty());
    }

    private Optional<LetterSource> own(History history) {
        if (ownForThisLaunch != null || settings == null) {
            return Optional.ofNullable(ownForThisLaunch);
        }
        try {
            return new OwnListRepository(history).letters();
        } catch (UnreadableException reported) {
            return Optional.empty();
        }
    }

    // A place counts only in the letters that it was reached in, so a changed file starts from its top.
    private LetterSource readFile() {
        try {
            LetterSource source = file.read();
            String letters = source.list().letters();
            if (settings != null && settings.get(Setting.LETTER_LIST) == letters.hashCode()) {
                return source.at(settings.get(Setting.LETTER_POSITION));
            }
            return fileForThisLaunch != null
                            && fileForThisLaunch.list().letters().equals(letters)
                    ? source.at(fileForThisLaunch.position())
                    : source;
        } catch (TextFileException problem) {
            throw new CompletionException(problem);
        }
    }

    private void store(History history, LetterSource source) {
        boolean own = source.kind() == LetterSource.Kind.OWN;
        if (own && ownForThisLaunch != null) {
            ownForThisLaunch = source;
        } else if (own) {
            new OwnListRepository(history).keep(source);
        } else if (settings == null) {
            fileForThisLaunch = source;
        } else {
            settings.set(Setting.LETTER_POSITION, source.position());
            settings.set(Setting.LETTER_LIST, source.list().letters().hashCode());
        }
    }
}
