package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import hunch.app.ui.board.BoardState;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpeechTest {
    private static final Messages WORDS = new Messages(Locale.US);

    // Every secret and every placing of the lie, under the same guesses: equal answers must look and sound alike.
    @ParameterizedTest
    @EnumSource
    void whatIsShownInPlayDependsOnlyOnTheAnswers(Host host) {
        Rules rules = Fixtures.numbers(1, 12, 6, host);
        var shownFor = new HashMap<List<Turn>, List<Object>>();
        int compared = 0;
        for (int order = 0; order < 20; order++) {
            var guesses = new ArrayList<>(IntStream.rangeClosed(1, 12).boxed().toList());
            Collections.shuffle(guesses, new Random(order));
            for (int setup = 0; setup < 12 * 7; setup++) {
                Round round = Round.start(new Setup(rules, setup % 12, setup / 12));
                while (!round.isOver()) {
                    List<Object> earlier = shownFor.putIfAbsent(round.turns(), shown(round));
                    if (earlier != null) {
                        assertThat(shown(round)).isEqualTo(earlier);
                        compared++;
                    }
                    round = ((GuessResult.Accepted) round.guess(
                                    guesses.get(round.turns().size()).toString()))
                            .round();
                }
            }
        }
        assertThat(compared).isGreaterThan(5000);
    }

    @Test
    void aLineIsNeverSaidTwiceRunning() {
        Round round =
                Round.replay(new Setup(Fixtures.numbers(1, 1000, 10, Host.FAIR), 0, 0), List.of(500, 250, 125, 62, 31));
        assertThat(IntStream.rangeClosed(1, 4).mapToObj(turn -> new Speech(WORDS, round.before(turn), true, 7).line()))
                .doesNotHaveDuplicates();
    }

    @Test
    void trickysClueSpeaksOfNoSecret() {
        Round round = Round.replay(new Setup(new Rules(Scale.LETTERS, 5, Host.TRICKY), 0, 0), List.of(2));
        assertThat(new Speech(WORDS, round, true, 0).getClue())
                .isEqualTo("Your guess of “c” is too early in the alphabet.");
    }

    @Test
    void aLetterIsQuotedWhereItWouldReadAsAWord() {
        Round won = Round.replay(new Setup(new Rules(Scale.LETTERS, 8, Host.LIAR), 5, 0), List.of(0, 5));
        assertThat(new Speech(WORDS, won, true, 0).line()).containsPattern("I lied when you guessed \\Wa\\W\\.$");
    }

    private static List<Object> shown(Round round) {
        var speech = new Speech(WORDS, round, true, 3);
        BoardState board = BoardState.of(WORDS, round);
        List<String> tiles = IntStream.range(0, 12)
                .mapToObj(at -> board.tileState(at) + " " + board.clashes(at))
                .toList();
        return List.of(
                speech.mood(),
                speech.getPhase().sound(),
                speech.getClue(),
                speech.getAdvice(),
                speech.getCard(),
                speech.line(),
                tiles);
    }
}
