package hunch.app.model;

import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;
import java.util.stream.Stream;

/** A game in which a secret is guessed, described once. Its command, its card and its saved form all come from here. */
public enum GuessGame {
    NUMBER(Scale.Kind.NUMBER, false) {
        @Override
        public SavedScale save(Scale scale) {
            var numbers = (Scale.Numbers) scale;
            return new SavedScale(numbers.from(), numbers.to(), "");
        }

        @Override
        public Scale load(SavedScale saved) {
            return new Scale.Numbers(saved.low(), saved.high());
        }
    },
    LETTER(Scale.Kind.LETTER, true) {
        @Override
        public SavedScale save(Scale scale) {
            return new SavedScale(0, scale.size() - 1, "");
        }

        @Override
        public Scale load(SavedScale saved) {
            return Scale.LETTERS;
        }
    };

    /** A scale as it is stored. The detail is whatever its ends do not say, and may be as long as a word list. */
    public record SavedScale(int low, int high, String detail) {}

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
        return Stored.name(this);
    }

    public Rules classic() {
        return Rules.classic(kind);
    }

    public List<Host> hosts() {
        return List.of(Host.values());
    }

    /** Whether it is played as a match of several games. */
    public boolean inMatches() {
        return inMatches;
    }

    /** The rules that the player last chose. */
    public Setting<Rules> rules() {
        return Setting.rules(kind);
    }

    public abstract SavedScale save(Scale scale);

    public abstract Scale load(SavedScale saved);
}
