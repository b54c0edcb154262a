package hunch.app.service.lists;

import hunch.app.model.Setting;
import hunch.app.model.StoredNames;
import hunch.app.store.Settings;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.LetterList;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where Letter's secrets come from, and how far play has come: the player's own list if it is in the game's alphabet,
 * else the built-in list for a to z, else chance.
 */
public final class LetterSupply {
    /** A player's letter list and its file's name. */
    public record Own(String name, LetterList list) {}

    /** The list that deals the next match, and the index of its next letter. */
    public record Place(int size, int position) {}

    public static final Setting<Optional<Own>> KEPT =
            new Setting<>("ownLetters", Optional.empty(), LetterSupply::readOwn, LetterSupply::writeOwn).perPlayer();
    private static final Setting<Integer> KEPT_POSITION =
            Setting.count("ownLetterPosition", 0).perPlayer();

    private final @Nullable Settings memory;
    private @Nullable LetterList builtIn;
    private @Nullable Own forThisLaunch;
    private int launchPosition;

    /** With {@code memory}, lists and places in them are kept from one launch to the next. */
    public LetterSupply(@Nullable Settings memory) {
        this.memory = memory;
    }

    /** Uses a list until Hunch ends, and returns the title that was skipped, if any. On a fault, nothing changes. */
    public List<String> open(Path file, Alphabet alphabet) throws TextFileException {
        LetterList list = ListFile.letters(file, alphabet);
        forThisLaunch = new Own(file.getFileName().toString(), list);
        launchPosition = 0;
        return list.skipped();
    }

    /** Uses a list from its top until it is changed, in later launches too. With none, goes back to no own list. */
    public void keep(@Nullable Own own) {
        forThisLaunch = memory == null ? own : null;
        launchPosition = 0;
        if (memory != null) {
            memory.set(KEPT, Optional.ofNullable(own));
            memory.set(KEPT_POSITION, 0);
        }
    }

    public Optional<Own> own() {
        return forThisLaunch != null || memory == null ? Optional.ofNullable(forThisLaunch) : memory.get(KEPT);
    }

    /** Empty where secrets are drawn at random. */
    public Optional<Place> place(Alphabet alphabet) {
        return list(alphabet).map(list -> new Place(list.size(), position(alphabet) % list.size()));
    }

    /** The name of the own list that deals in this alphabet, or empty. */
    public String name(Alphabet alphabet) {
        return own(alphabet).map(Own::name).orElse("");
    }

    public void restart(Alphabet alphabet) {
        moveTo(alphabet, 0);
    }

    /** A short list shortens the match, except against Tricky, who takes no letters. */
    public int mostGames(Rules rules) {
        return mostGames(own(rules.scale().alphabet()).orElse(null), rules.host());
    }

    public static int mostGames(@Nullable Own own, Host host) {
        return own == null || host == Host.TRICKY
                ? Match.MAX_GAMES
                : Math.min(Match.MAX_GAMES, own.list().size());
    }

    /** The secrets of a match. */
    public List<Integer> deal(Rules rules, int games, RandomGenerator random) {
        if (rules.host() == Host.TRICKY) {
            return Collections.nCopies(games, 0);
        }
        Alphabet alphabet = rules.scale().alphabet();
        LetterList list = list(alphabet).orElse(null);
        if (list == null) {
            return IntStream.generate(() -> random.nextInt(alphabet.size()))
                    .limit(games)
                    .boxed()
                    .toList();
        }
        int position = position(alphabet) % list.size();
        moveTo(alphabet, (position + games) % list.size());
        return list.deal(position, games);
    }

    public Optional<Own> own(Alphabet alphabet) {
        return own().filter(own -> own.list().alphabet() == alphabet);
    }

    private Optional<LetterList> list(Alphabet alphabet) {
        return own(alphabet)
                .map(Own::list)
                .or(() -> alphabet == Alphabet.EN ? Optional.of(builtIn()) : Optional.empty());
    }

    // Read when first needed, to keep it off the way to the first frame.
    private LetterList builtIn() {
        if (builtIn == null) {
            builtIn = ListFile.builtInLetters();
        }
        return builtIn;
    }

    private int position(Alphabet alphabet) {
        boolean own = own(alphabet).isPresent();
        if (memory == null || (own && forThisLaunch != null)) {
            return launchPosition;
        }
        if (own) {
            return memory.get(KEPT_POSITION);
        }
        return memory.get(Setting.LETTER_LIST) == builtIn().letters().hashCode()
                ? memory.get(Setting.LETTER_POSITION)
                : 0;
    }

    private void moveTo(Alphabet alphabet, int index) {
        boolean own = own(alphabet).isPresent();
        if (memory == null || (own && forThisLaunch != null)) {
            launchPosition = index;
        } else if (own) {
            memory.set(KEPT_POSITION, index);
        } else {
            memory.set(Setting.LETTER_POSITION, index);
            memory.set(Setting.LETTER_LIST, builtIn().letters().hashCode());
        }
    }

    private static String writeOwn(Optional<Own> kept) {
        return kept.map(own ->
                        String.join(" ", own.list().alphabet().id(), own.list().letters(), own.name()))
                .orElse("");
    }

    private static Optional<Own> readOwn(String text) {
        String[] parts = text.split(" ", 3);
        return parts.length < 3
                ? Optional.empty()
                : Optional.of(
                        new Own(parts[2], LetterList.parse(parts[1], StoredNames.constant(Alphabet.class, parts[0]))));
    }
}
