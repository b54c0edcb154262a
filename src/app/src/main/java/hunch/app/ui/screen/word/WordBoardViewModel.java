package hunch.app.ui.screen.word;

import hunch.app.messages.Messages;
import hunch.app.ui.board.TileState;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Secrets;
import hunch.core.guess.Span;
import hunch.core.guess.WordScale;
import hunch.core.input.Typed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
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
    private final List<WordKey> letters;
    private final ObservableValue<WordRange> gap;
    private final ReadOnlyBooleanWrapper spelling = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<List<WordKey>> listed = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyStringWrapper listNote = new ReadOnlyStringWrapper("");
    private Map<Integer, WordKey> listedAt = Map.of();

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
        letters = isOwnList()
                ? List.of()
                : scale.alphabet()
                        .letters()
                        .chars()
                        .mapToObj(Character::toString)
                        .map(letter -> new WordKey(messages, letter, () -> typed.set(typed.get() + letter)))
                        .toList();
        gap = round.map(now -> new WordRange(messages, now));
        round.subscribe(this::show);
        typed.subscribe((was, now) -> markLetters());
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
    public ReadOnlyBooleanProperty spellingProperty() {
        return spelling.getReadOnlyProperty();
    }

    public boolean isSpelling() {
        return spelling.get();
    }

    public List<WordKey> getLetters() {
        return letters;
    }

    public ObservableValue<List<WordKey>> listedProperty() {
        return listed.getReadOnlyProperty();
    }

    public List<WordKey> getListed() {
        return listed.get();
    }

    /** Says so when the list is too long to show whole. */
    public ReadOnlyStringProperty listNoteProperty() {
        return listNote.getReadOnlyProperty();
    }

    public String getListNote() {
        return listNote.get();
    }

    public void erase() {
        typed.set(typed.get().replaceFirst("\\X$", ""));
    }

    private boolean isOwnList() {
        return scale.ownList().isPresent();
    }

    private void show(Round now) {
        spelling.set(!isOwnList() && !now.isOver());
        markLetters();
        if (isListing()) {
            list(now);
        }
    }

    private void markLetters() {
        Span open = round.getValue().candidates().gap();
        boolean readable = typed.get().length() < Typed.MAX_LENGTH;
        for (WordKey key : letters) {
            key.show(
                    readable && scale.mayStartWith(open, typed.get() + key.getText()) ? TileState.OPEN : TileState.OUT);
        }
    }

    private void list(Round now) {
        var keys = new LinkedHashMap<Integer, WordKey>();
        positionsToList(now.candidates()).forEach(position -> {
            WordKey key = listedAt.containsKey(position) ? listedAt.get(position) : keyFor(scale.label(position));
            key.show(look(now, position));
            keys.put(position, key);
        });
        listedAt = keys;
        listed.set(List.copyOf(keys.values()));
        listNote.set(now.candidates().count() > MOST_LISTED ? messages.text("word.sample", SCREENFUL) : "");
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

    private WordKey keyFor(String word) {
        return new WordKey(messages, word, () -> {
            if (!round.getValue().isOver()) {
                typed.set(word);
                submit.run();
            }
        });
    }

    private static TileState look(Round now, int position) {
        boolean open = now.candidates().standing(position) == Candidates.Standing.OPEN;
        return now.clueFor(position).map(TileState::of).orElse(open ? TileState.OPEN : TileState.OUT);
    }
}
