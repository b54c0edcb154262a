package hunch.app.messages;

import hunch.core.coach.Coach;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Meanings;
import hunch.core.guess.Round;
import hunch.core.guess.WordScale;
import java.util.ArrayList;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The hints of one round. Each request says more than the one before, and the last names a value. */
public final class Hints {
    /** A hint, with the position that it names, if it names one. */
    public record Hint(String text, OptionalInt position) {}

    private final Messages messages;
    private int guessesAtLastHint = -1;
    private int wordCluesGiven;
    private int lettersGiven;

    public Hints(Messages messages) {
        this.messages = messages;
    }

    /** The next hint for a round that is still being played. */
    public Hint next(Round round) {
        boolean askedAgain = guessesAtLastHint == round.turns().size();
        guessesAtLastHint = round.turns().size();
        var reasons = new CoachReasons(messages, round);
        if (round.rules().scale() instanceof WordScale scale && round.rules().host() != Host.TRICKY) {
            return aboutTheWord(round, scale, askedAgain)
                    .map(text -> new Hint(text, OptionalInt.empty()))
                    .orElseGet(() -> naming("hint.word", reasons, round.answer()));
        }
        return askedAgain
                ? naming("hint.value", reasons, reasons.bestGuess())
                : new Hint(messages.text("hint.askAgain", whereToAim(round, reasons)), OptionalInt.empty());
    }

    private Hint naming(String key, CoachReasons reasons, int position) {
        return new Hint(messages.text(key, reasons.quoted(position)), OptionalInt.of(position));
    }

    /** The clues so far and one more, since a guess clears them from the screen. Empty when only the word is left to say. */
    private Optional<String> aboutTheWord(Round round, WordScale scale, boolean askedAgain) {
        String word = scale.label(round.answer());
        var clues = new ArrayList<String>();
        Meanings.of(scale, round.answer()).ifPresent(meaning -> clues.add(messages.text("hint.meaning", meaning)));
        clues.add(messages.text(
                "hint.length", word.codePoints().filter(Character::isLetter).count()));
        if (wordCluesGiven < clues.size()) {
            wordCluesGiven++;
            return Optional.of(String.join(" ", clues.subList(0, wordCluesGiven)));
        }
        int known = Math.max(
                lettersGiven, scale.sharedStart(round.candidates().gap()).length());
        String start = throughLetter(word, known + 1);
        if ((askedAgain && lettersGiven > 0) || start.equals(word)) {
            return Optional.empty();
        }
        lettersGiven = known + 1;
        clues.add(messages.text("hint.start", start));
        return Optional.of(String.join(" ", clues));
    }

    // A word of an own list may hold a hyphen or an apostrophe, which is no letter.
    private static String throughLetter(String word, int letters) {
        return IntStream.range(0, word.length())
                .filter(index -> Character.isLetter(word.charAt(index)))
                .skip(letters - 1L)
                .mapToObj(index -> word.substring(0, index + 1))
                .findFirst()
                .orElse(word);
    }

    private String whereToAim(Round round, CoachReasons reasons) {
        Candidates left = round.candidates();
        if (left.count() > 1 && Coach.advise(round).best().equals(left.span())) {
            return messages.text("hint.any", left.count());
        }
        if (left.count() == 1 || !left.mayStillLie()) {
            return messages.text("hint.middle", left.count());
        }
        if (reasons.isWeighingEnough()) {
            return messages.text(left.openCount() == left.count() ? "hint.middle" : "hint.weigh", left.count());
        }
        return messages.text(
                reasons.bestGuess() < reasons.middleThatFails() ? "hint.beforeWeight" : "hint.afterWeight");
    }
}
