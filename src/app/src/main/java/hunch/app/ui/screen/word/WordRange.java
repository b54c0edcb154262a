package hunch.app.ui.screen.word;

import hunch.app.messages.Messages;
import hunch.core.coach.Par;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import hunch.core.guess.WordScale;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the answers so far say of the secret word, ready to show. Immutable. */
public final class WordRange {
    private static final int EARLIER_SHOWN = 4;

    /** The guesses on one side of the secret. */
    public static final class Side {
        private final @Nullable Clue clue;
        private final String caption;
        private final String nearest;
        private final String earlier;

        Side(@Nullable Clue clue, String caption, String nearest, String earlier) {
            this.clue = clue;
            this.caption = caption;
            this.nearest = nearest;
            this.earlier = earlier;
        }

        /** The answer that these guesses got, or null while there are none. */
        public @Nullable Clue getClue() {
            return clue;
        }

        public String getCaption() {
            return caption;
        }

        public String getNearest() {
            return nearest;
        }

        public String getEarlier() {
            return earlier;
        }
    }

    private final Messages messages;
    private final Round round;
    private final WordScale scale;

    public WordRange(Messages messages, Round round) {
        this.messages = messages;
        this.round = round;
        scale = (WordScale) round.rules().scale();
    }

    public Side getBefore() {
        return side(Clue.TOO_LOW, Comparator.reverseOrder());
    }

    public Side getAfter() {
        return side(Clue.TOO_HIGH, Comparator.naturalOrder());
    }

    public Round.Status getStatus() {
        return round.status();
    }

    /** The secret once the round is over, and until then the letters that it must start with. */
    public String getSecret() {
        if (round.isOver()) {
            return scale.label(round.answer());
        }
        return start().isEmpty() ? "? ? ?" : start() + "…";
    }

    public String getCaption() {
        boolean hasSecret = round.rules().host() != Host.TRICKY;
        if (round.isOver()) {
            return messages.text(hasSecret || round.status() == Round.Status.WON ? "word.was" : "word.stillFits");
        }
        if (!start().isEmpty()) {
            return messages.text("word.startsWith");
        }
        return messages.text(hasSecret ? "word.secret" : "word.hiding");
    }

    public String getLeft() {
        return round.isOver()
                ? ""
                : messages.text("word.left", round.candidates().count());
    }

    /** How the guesses so far stand against par. Empty after a loss, and for an own list. */
    public String getPar() {
        return Par.of(round.rules()).stream()
                .filter(par -> round.status() != Round.Status.LOST)
                .mapToObj(par -> messages.text("word.par", par, round.turns().size()))
                .findFirst()
                .orElse("");
    }

    /** From 0 to 1 in halvings, so that every good guess moves it by the same step. */
    public double getCloseness() {
        double all = Math.log(2.0 * scale.secrets().count());
        return round.status() == Round.Status.WON
                ? 1
                : 1 - Math.log(2.0 * round.candidates().count()) / all;
    }

    private String start() {
        return scale.sharedStart(round.candidates().gap());
    }

    private Side side(Clue clue, Comparator<Integer> nearestFirst) {
        List<Integer> guesses = round.turns().stream()
                .filter(turn -> turn.clue() == clue)
                .map(Turn::guess)
                .sorted(nearestFirst)
                .toList();
        if (guesses.isEmpty()) {
            Alphabet alphabet = scale.alphabet();
            String letter = alphabet.letter(clue == Clue.TOO_LOW ? 0 : alphabet.size() - 1)
                    .toUpperCase(alphabet.locale());
            return new Side(null, messages.text(clue == Clue.TOO_LOW ? "word.start" : "word.end"), letter, "");
        }
        String earlier = guesses.stream()
                .skip(1)
                .limit(EARLIER_SHOWN)
                .sorted()
                .map(scale::label)
                .collect(Collectors.joining(" · "));
        return new Side(
                clue,
                messages.text(clue == Clue.TOO_LOW ? "word.before" : "word.after"),
                scale.label(guesses.get(0)),
                earlier);
    }
}
