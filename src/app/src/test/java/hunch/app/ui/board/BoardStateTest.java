package hunch.app.ui.board;

import static hunch.core.guess.Clue.TOO_HIGH;
import static hunch.core.guess.Clue.TOO_LOW;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoardStateTest {
    private static final Messages WORDS = new Messages(Locale.US);
    private static final Rules LIAR = new Rules(new Scale.Numbers(0, 19), 7, Host.LIAR);
    private static final Rules MILLION = new Rules(new Scale.Numbers(1, 1_000_000), 30, Host.FAIR);

    private static BoardState liar(Turn... turns) {
        return BoardState.of(WORDS, LIAR, List.of(turns));
    }

    private static List<Integer> where(IntPredicate wanted) {
        return IntStream.range(0, 20).filter(wanted).boxed().toList();
    }

    @Test
    void valuesAreDoubtedOnlyWhileALieIsPossible() {
        BoardState one = liar(new Turn(9, TOO_LOW));
        assertThat(where(at -> one.tileState(at) == TileState.DOUBTED)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
        BoardState caught = liar(new Turn(9, TOO_LOW), new Turn(10, TOO_HIGH));
        assertThat(where(at -> caught.tileState(at) == TileState.OPEN)).hasSize(18);
    }

    @Test
    void theTwoAnswersThatClashArePointedOutUntilOneIsProvenFalse() {
        var low = new Turn(9, TOO_LOW);
        var far = new Turn(15, TOO_HIGH);
        var high = new Turn(10, TOO_HIGH);
        assertThat(where(liar(low, far)::clashes)).isEmpty();
        assertThat(where(liar(low, far, high)::clashes)).containsExactly(9, 10);
        assertThat(where(liar(low, far, high, new Turn(4, TOO_LOW))::clashes)).containsExactly(9, 10);
        BoardState proven = liar(low, far, high, new Turn(4, TOO_HIGH));
        assertThat(where(proven::clashes)).isEmpty();
        assertThat(where(at -> proven.tileState(at) == TileState.LIE)).containsExactly(9);
    }

    @Test
    void anAnswerThatPointsOffTheScaleIsTurnedOverAtOnce() {
        assertThat(liar(new Turn(19, TOO_LOW)).tileState(19)).isEqualTo(TileState.LIE);
        assertThat(liar(new Turn(9, TOO_HIGH), new Turn(0, TOO_HIGH)).tileState(0))
                .isEqualTo(TileState.LIE);
    }

    @Test
    void eachSideOfAPreviewedGuessIsCounted() {
        BoardState doubt = liar(new Turn(9, TOO_LOW)).splitAt(OptionalInt.of(12));
        assertThat(doubt.countOn(TOO_HIGH)).isEqualTo("2 open and 9 doubted");
        assertThat(doubt.countOn(TOO_LOW)).isEqualTo("7 open");
        assertThat(liar().splitAt(OptionalInt.of(1)).countOn(TOO_HIGH)).isEqualTo("1 number");
    }

    @Test
    void impossibleAnswersStillMakeABoard() {
        var fair = new Rules(LIAR.scale(), 7, Host.FAIR);
        BoardState state = BoardState.of(WORDS, fair, List.of(new Turn(9, TOO_LOW), new Turn(10, TOO_HIGH)));
        assertThat(where(state::clashes)).containsExactly(9, 10);
        assertThat(where(at -> state.tileState(at).isPossible())).isEmpty();
    }

    @Test
    void everyRoundEndsWithItsLieTurnedOverAndShowsNoFalseOneBefore() {
        var random = new SplittableRandom(1);
        for (int game = 0; game < 500; game++) {
            Round round = Round.start(Setup.random(LIAR, random));
            while (!round.isOver()) {
                int guess =
                        round.candidates().get(random.nextInt(round.candidates().count()));
                round = ((GuessResult.Accepted) round.guess(Integer.toString(guess))).round();
                BoardState state = BoardState.of(WORDS, round);
                List<Turn> turns = round.turns();
                List<Integer> lie = round.lie().stream()
                        .mapToObj(turn -> turns.get(turn).guess())
                        .toList();
                List<Integer> shown = where(at -> state.tileState(at) == TileState.LIE);
                assertThat(lie).containsAll(shown);
                assertThat(round.isOver() ? shown : lie).isEqualTo(lie);
            }
        }
    }

    @Test
    void trickyIsNeverShownToHaveHadASecret() {
        Round lost = Round.replay(new Setup(new Rules(LIAR.scale(), 1, Host.TRICKY), 0, 0), List.of(5));
        assertThat(where(at -> BoardState.of(WORDS, lost).tileState(at) == TileState.MISSED))
                .isEmpty();
    }

    @Test
    void aLongScaleTurnsToTilesForItsLastFewValuesAndKeepsThem() {
        var turns = new ArrayList<>(List.of(new Turn(100, TOO_LOW), new Turn(130, TOO_HIGH)));
        assertThat(Zoom.tiles(KnownAnswers.of(MILLION, turns))).isEmpty();
        assertThat(Zoom.line(KnownAnswers.of(MILLION, turns))).isEqualTo(new Span(101, 129));
        turns.add(new Turn(129, TOO_HIGH));
        assertThat(Zoom.tiles(KnownAnswers.of(MILLION, turns))).contains(new Span(100, 129));
        turns.add(new Turn(115, TOO_HIGH));
        assertThat(Zoom.tiles(KnownAnswers.of(MILLION, turns))).contains(new Span(100, 129));
    }

    @Test
    void theLineStopsAndIsLabelledAtRoundSteps() {
        assertThat(IntStream.of(29, 199, 200, 1_000_000).map(size -> Zoom.stop(new Span(0, size - 1))))
                .containsExactly(1, 1, 10, 10_000);
        assertThat(IntStream.of(10, 11, 21, 51, 101, 201).map(size -> Zoom.roundStep(size, 10)))
                .containsExactly(1, 2, 5, 10, 20, 50);
    }
}
