package hunch.app.ui.screen.word;

import hunch.app.messages.Messages;
import hunch.app.ui.board.TileState;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Secrets;
import hunch.core.guess.Span;
import hunch.core.guess.WordScale;
import hunch.core.input.Typed;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The Word game's board: the gap that the secret is in, and letter keys or an own list to guess with. */
public final class WordBoardViewModel {
    private static final int SCREENFUL = 40;
    private static final int MOST_LISTED = 150;
    private static final int A_FEW = 14;
    private static final String WIDE_SPACE = "     ";

    private final Messages messages;
    private final ObservableValue<Round> round;
    private final StringProperty typed;
    private final Runnable submit;
    private final List<String> shuffled;
    private final WordScale scale;
    private final ObservableValue<List<ButtonItem>> letters;
    private final ObservableValue<WordRange> gap;

    /** The keys edit {@code typed}, which is the text of the guess, and {@code submit} plays it. */
    public WordBoardViewModel(Messages messages, ObservableValue<Round> round, StringProperty typed, Runnable submit) {
        this(messages, round, List.of(), typed, submit);
    }

    /** A teacher's {@code shuffled} words, if there are any, stand in place of the keys, and must be typed. */
    public WordBoardViewModel(
            Messages messages,
            ObservableValue<Round> round,
            List<String> shuffled,
            StringProperty typed,
            Runnable submit) {
        this.shuffled = shuffled;
        this.messages = messages;
        this.round = round;
        this.typed = typed;
        this.submit = submit;
        scale = (WordScale) round.getValue().rules().scale();
        letters = Bindings.createObjectBinding(() -> isOwnList() ? List.of() : letterKeys(), round, typed);
        gap = round.map(now -> new WordRange(messages, now));
    }

    public ObservableValue<WordRange> gapProperty() {
        return gap;
    }

    public WordRange getGap() {
        return gap.getValue();
    }

    /** Whether the words of an own list are keys. */
    public boolean isListing() {
        return isOwnList() && shuffled.isEmpty();
    }

    public String getShuffled() {
        return String.join(WIDE_SPACE, shuffled);
    }

    /** Whether the list is short enough for large words. */
    public boolean isShortList() {
        return scale.secrets().count() <= A_FEW;
    }

    /** Whether the letter keys are wanted. With an own list, its words are the keys. */
    public ObservableValue<Boolean> spellingProperty() {
        return round.map(now -> isSpelling());
    }

    public boolean isSpelling() {
        return !isOwnList() && !round.getValue().isOver();
    }

    public ObservableValue<List<ButtonItem>> lettersProperty() {
        return letters;
    }

    public List<ButtonItem> getLetters() {
        return letters.getValue();
    }

    public ObservableValue<List<ButtonItem>> listedProperty() {
        return round.map(now -> getListed());
    }

    public List<ButtonItem> getListed() {
        return isListing()
                ? positionsToList(round.getValue().candidates())
                        .mapToObj(this::wordKey)
                        .toList()
                : List.of();
    }

    public ObservableValue<String> listNoteProperty() {
        return round.map(now -> getListNote());
    }

    /** Says so when the list is too long to show whole. */
    public String getListNote() {
        return isListing() && round.getValue().candidates().count() > MOST_LISTED
                ? messages.text("word.sample", SCREENFUL)
                : "";
    }

    public void erase() {
        typed.set(typed.get().replaceFirst("\\X$", ""));
    }

    private boolean isOwnList() {
        return scale.ownList().isPresent();
    }

    private List<ButtonItem> letterKeys() {
        Span open = round.getValue().candidates().gap();
        boolean readable = typed.get().length() < Typed.MAX_LENGTH;
        return scale.alphabet()
                .letters()
                .chars()
                .mapToObj(Character::toString)
                .map(letter -> key(
                        letter,
                        readable && scale.mayStartWith(open, typed.get() + letter) ? TileState.OPEN : TileState.OUT,
                        () -> typed.set(typed.get() + letter)))
                .toList();
    }

    // A long list drops the words that are ruled out. A very long one shows a sample, like a dictionary's guide words.
    private IntStream positionsToList(Candidates left) {
        Secrets all = scale.secrets();
        if (all.count() <= SCREENFUL) {
            return IntStream.range(0, all.count()).map(all::get);
        }
        int shown = left.count() > MOST_LISTED ? SCREENFUL : left.count();
        return IntStream.range(0, shown).map(index -> left.get((2 * index + 1) * left.count() / (2 * shown)));
    }

    private ButtonItem wordKey(int position) {
        Round now = round.getValue();
        boolean open = now.candidates().standing(position) == Candidates.Standing.OPEN;
        TileState state = now.clueFor(position).map(TileState::of).orElse(open ? TileState.OPEN : TileState.OUT);
        return key(scale.label(position), state, () -> {
            if (!now.isOver()) {
                typed.set(scale.label(position));
                submit.run();
            }
        });
    }

    // Word has no Liar, and its keys never show a missed secret.
    private ButtonItem key(String text, TileState state, Runnable action) {
        String spoken = switch (state) {
            case OUT -> "word.key.out";
            case TOO_LOW -> "word.key.too_low";
            case TOO_HIGH -> "word.key.too_high";
            case RIGHT -> "word.key.right";
            case OPEN, DOUBTED, MISSED, LIE -> "word.key.open";
        };
        return new ButtonItem(null, text, messages.text(spoken, text), state, action);
    }
}
