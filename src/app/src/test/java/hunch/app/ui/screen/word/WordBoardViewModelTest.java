package hunch.app.ui.screen.word;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.ui.board.TileState;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.core.guess.Alphabet;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Secrets;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.junit.jupiter.api.Test;

class WordBoardViewModelTest {
    private final ObjectProperty<Round> round = new SimpleObjectProperty<>();
    private final StringProperty typed = new SimpleStringProperty("");

    private WordBoardViewModel board(Scale scale, String secret) {
        round.set(Round.start(new Setup(new Rules(scale, 20, Host.FAIR), scale.parse(secret), 0)));
        return new WordBoardViewModel(new Messages(Locale.US), round, typed, () -> guess(typed.get()));
    }

    private void guess(String... words) {
        for (String word : words) {
            round.set(((GuessResult.Accepted) round.get().guess(word)).round());
        }
    }

    private static String open(List<ButtonItem> keys) {
        return keys.stream()
                .filter(key -> key.state() == TileState.OPEN)
                .map(ButtonItem::label)
                .collect(Collectors.joining(" "));
    }

    @Test
    void showsTheNearestGuessesTheKnownStartAndWhatIsLeft() {
        WordBoardViewModel board = board(WordScale.BUILT_IN, "pear");
        assertThat(board.getGap().getLeft()).isEqualTo("2,335 words are left");
        assertThat(board.getGap().getAfter().getNearest()).isEqualTo("Z");
        assertThat(board.getGap().getCloseness()).isZero();
        guess("lamp", "sun", "peaches", "pebbles", "cat");
        WordRange gap = board.getGap();
        assertThat(List.of(
                        gap.getBefore().getEarlier(),
                        gap.getBefore().getNearest(),
                        gap.getSecret(),
                        gap.getAfter().getNearest(),
                        gap.getAfter().getEarlier(),
                        gap.getLeft()))
                .containsExactly("cat · lamp", "peaches", "pe…", "pebbles", "sun", "6 words are left");
        guess("pear");
        assertThat(board.getGap().getSecret()).isEqualTo("pear");
        assertThat(board.isSpelling()).isFalse();
    }

    @Test
    void keysSpellAndThoseThatLeaveTheGapAreDimmed() {
        WordBoardViewModel board = board(WordScale.BUILT_IN, "pear");
        guess("nut", "pig");
        assertThat(open(board.getLetters())).isEqualTo("n o p");
        board.getLetters().get('p' - 'a').press();
        assertThat(open(board.getLetters())).isEqualTo("a b c d e f g h i");
        board.getLetters().get('z' - 'a').press();
        board.erase();
        assertThat(typed.get()).isEqualTo("p");
        typed.set("x".repeat(5000));
        assertThat(open(board.getLetters())).isEmpty();
    }

    @Test
    void anOwnListIsOnShowAndItsWordsArePressedToGuess() {
        WordBoardViewModel board = board(WordScale.of(WordList.parse("pear fig apple lime", Alphabet.EN)), "pear");
        board.getListed().get(1).press();
        assertThat(board.getListed())
                .extracting(ButtonItem::spoken)
                .containsExactly("apple, ruled out", "fig, comes before", "lime", "pear");
        assertThat(board.isSpelling()).isFalse();
        assertThat(board.getListNote()).isEmpty();
    }

    @Test
    void trickyIsNeverSaidToHaveAWord() {
        var words = new Messages(Locale.US);
        var setup = new Setup(new Rules(WordScale.BUILT_IN, 1, Host.TRICKY), 0, 0);
        assertThat(new WordRange(words, Round.start(setup)).getCaption()).isEqualTo("Tricky hides here");
        Round lost = Round.replay(setup, List.of(WordScale.BUILT_IN.parse("man")));
        assertThat(new WordRange(words, lost).getCaption()).isEqualTo("One that still fits");
    }

    @Test
    void theBuiltInListCountsAgainstPar() {
        WordBoardViewModel board = board(WordScale.BUILT_IN, "zoom");
        assertThat(board.getGap().getPar()).isEqualTo("Par: 12 guesses · 0 used");
        guess("able about above ache acorn act add age aim air ant".split(" "));
        assertThat(board.getGap().getPar()).isEqualTo("Par: 12 guesses · 11 used");
        guess("ape", "arm", "zoom");
        assertThat(board.getGap().getPar()).isEqualTo("Par: 12 guesses · 14 used");
    }

    @Test
    void aLongListCanBeSearchedByPressingAlone() {
        Secrets secrets = WordScale.BUILT_IN.secrets();
        String all = IntStream.range(0, secrets.count())
                .map(secrets::get)
                .mapToObj(WordScale.BUILT_IN::label)
                .collect(Collectors.joining(","));
        WordBoardViewModel board = board(WordScale.of(WordList.parse(all, Alphabet.EN)), "zoom");
        assertThat(board.getListed()).hasSize(40);
        assertThat(board.getListNote()).contains("40 words");
        while (!round.get().isOver()) {
            board.getListed().get(board.getListed().size() / 2).press();
        }
        assertThat(round.get().status()).isEqualTo(Round.Status.WON);
    }
}
