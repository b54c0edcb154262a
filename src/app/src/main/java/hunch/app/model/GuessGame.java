package hunch.app.model;

import hunch.core.coach.Coach;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game in which a secret is guessed, described once. Its command, its card and its saved form all come from here. */
public enum GuessGame {
    NUMBER(Scale.Kind.NUMBER, false) {
        @Override
        public SavedScale save(Scale scale) {
            var numbers = (Scale.Numbers) scale;
            return new SavedScale(numbers.from(), numbers.to(), "", "", 0);
        }

        @Override
        public Scale load(SavedScale saved) {
            return new Scale.Numbers(saved.low(), saved.high());
        }
    },
    LETTER(Scale.Kind.LETTER, true) {
        @Override
        public SavedScale save(Scale scale) {
            return new SavedScale(
                    0,
                    scale.size() - 1,
                    scale.alphabet() == Alphabet.EN ? "" : scale.alphabet().id(),
                    "",
                    0);
        }

        @Override
        public Scale load(SavedScale saved) {
            return Scale.letters(saved.alphabet().isEmpty() ? Alphabet.EN : alphabet(saved.alphabet()));
        }
    },
    WORD(Scale.Kind.WORD, false) {
        @Override
        public List<Host> hosts() {
            return List.of(Host.FAIR, Host.TRICKY);
        }

        // Nobody halves a dictionary exactly, so Word allows more than perfect play needs.
        @Override
        public Rules usual(Scale scale, Host host) {
            return new Rules(
                    scale,
                    ((WordScale) scale).ownList().map(WordList::usualGuesses).orElse(Rules.CLASSIC_WORD_GUESSES),
                    host);
        }

        // An own list is saved whole, so that its rounds outlive its file.
        @Override
        public SavedScale save(Scale scale) {
            Optional<WordList> own = ((WordScale) scale).ownList();
            return new SavedScale(
                    0,
                    0,
                    own.map(list -> list.alphabet().id()).orElse(""),
                    own.map(WordList::text).orElse(""),
                    ((WordScale) scale).edition());
        }

        @Override
        public Scale load(SavedScale saved) {
            if (saved.words().isEmpty()) {
                return WordScale.BUILT_IN.inEdition(saved.edition());
            }
            return WordScale.of(WordList.parse(saved.words(), alphabet(saved.alphabet())))
                    .inEdition(saved.edition());
        }
    };

    /** A scale as it is stored. The alphabet is empty for a to z, and the words for all but an own list. Only Word has editions. */
    public record SavedScale(int low, int high, String alphabet, String words, int edition) {}

    private final Scale.Kind kind;
    private final boolean inMatches;

    GuessGame(Scale.Kind kind, boolean inMatches) {
        this.kind = kind;
        this.inMatches = inMatches;
    }

    public static GuessGame of(Rules rules) {
        return Stream.of(values())
                .filter(game -> game.kind == rules.scale().kind())
                .findFirst()
                .orElseThrow();
    }

    /** Its name as a command, in files and in style sheets. */
    public String id() {
        return StoredNames.name(this);
    }

    public Rules classic() {
        return Rules.classic(kind);
    }

    public List<Host> hosts() {
        return List.of(Host.values());
    }

    /** The rules with the guesses that are given unless the player asks for others: enough for a sure win. */
    public Rules usual(Scale scale, Host host) {
        return Coach.justEnough(scale, host);
    }

    /** The same range against another opponent, with the usual guesses. One too wide for the Liar becomes classic. */
    public Rules against(Rules rules, Host opponent) {
        boolean tooWide = opponent == Host.LIAR && rules.scale().size() > Rules.MAX_LIAR_SIZE;
        return usual(tooWide ? classic().scale() : rules.scale(), opponent);
    }

    /** Whether it is played as a match of several games. */
    public boolean inMatches() {
        return inMatches;
    }

    /** The rules that the player last chose. An own word list is kept in the history, not in this setting. */
    public Setting<Rules> rules() {
        return new Setting<>(id() + "Rules", classic(), this::readRules, this::writeRules).perPlayer();
    }

    public abstract SavedScale save(Scale scale);

    /** Throws {@link IllegalArgumentException} for what {@link #save} never gave. */
    public abstract Scale load(SavedScale saved);

    private String writeRules(Rules chosen) {
        // The guesses that suit an own list are kept with it, and would be far too few for the dictionary.
        Rules rules = chosen.ownList().isPresent() ? usual(WordScale.BUILT_IN, chosen.host()) : chosen;
        SavedScale scale = save(rules.scale());
        String numbers = StoredNames.numbers(List.of(scale.low(), scale.high(), rules.guesses()));
        return String.join(" ", numbers, StoredNames.name(rules.host()), scale.alphabet())
                .strip();
    }

    private Rules readRules(String text) {
        // The first release wrote Letter's ends as letters.
        String[] parts = parts(text.replaceFirst("^a +z ", "0 25 ") + " ", 5);
        var scale = new SavedScale(
                Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), parts[4].strip(), "", WordScale.EDITION);
        return new Rules(load(scale), Integer.parseInt(parts[2]), StoredNames.constant(Host.class, parts[3]));
    }

    private static String[] parts(String text, int count) {
        String[] parts = text.split(" +", count);
        if (parts.length != count) {
            throw new IllegalArgumentException(text);
        }
        return parts;
    }

    private static Alphabet alphabet(String id) {
        return StoredNames.constant(Alphabet.class, id);
    }
}
