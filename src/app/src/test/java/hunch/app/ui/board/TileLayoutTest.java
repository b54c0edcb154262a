package hunch.app.ui.board;

import static hunch.core.guess.Clue.TOO_HIGH;
import static hunch.core.guess.Clue.TOO_LOW;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import hunch.core.coach.Weight;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class TileLayoutTest {
    private static final TileLayout.Room USUAL = new TileLayout.Room(520, 150, 10, false);
    private static final TileLayout.Room LARGE_TEXT = new TileLayout.Room(400, 90, 10, true);

    @Test
    void upTo26ValuesStandInOneRowOfTallTilesThatStayInPlace() {
        TileLayout fresh = layout(26, Host.FAIR, USUAL);
        assertThat(fresh.oneRow()).isTrue();
        assertThat(fresh.cells()).allMatch(cell -> cell.getHeight() > 2 * cell.getWidth());
        assertThat(layout(26, Host.FAIR, USUAL, new Turn(12, TOO_LOW))).isEqualTo(fresh);
    }

    @Test
    void aBoardThatIsTooLongClosesUpOnceWhatIsLeftFits() {
        assertThat(layout(100, Host.FAIR, USUAL, new Turn(49, TOO_LOW)).oneRow())
                .isFalse();
        assertThat(layout(100, Host.FAIR, USUAL, new Turn(49, TOO_LOW), new Turn(74, TOO_HIGH))
                        .oneRow())
                .isTrue();
        assertThat(layout(20, Host.FAIR, LARGE_TEXT).oneRow()).isFalse();
        assertThat(layout(26, Host.FAIR, LARGE_TEXT, new Turn(12, TOO_LOW)).oneRow())
                .isTrue();
    }

    @Test
    void aCaughtLieDoesNotUndoTheRow() {
        assertThat(layout(40, Host.LIAR, USUAL, new Turn(19, TOO_LOW), new Turn(20, TOO_HIGH))
                        .oneRow())
                .isTrue();
    }

    @Test
    void theMiddleThatTheEyeSeesIsWithinATileOfTheMiddleByWeight() {
        var random = new SplittableRandom(3);
        for (int game = 0; game < 300; game++) {
            Round round = Round.start(Setup.random(Fixtures.numbers(1, 26, 8, Host.LIAR), random));
            while (!round.isOver() && round.candidates().mayStillLie()) {
                List<Rectangle2D> cells = layout(
                                26, Host.LIAR, USUAL, round.turns().toArray(Turn[]::new))
                        .cells();
                Span left = round.candidates().span();
                double seen = (cells.get(left.first()).getMinX()
                                + cells.get(left.last()).getMaxX())
                        / 2;
                List<Integer> middles = Weight.middles(round.candidates());
                double widest =
                        cells.stream().mapToDouble(Rectangle2D::getWidth).max().orElseThrow();
                assertThat(seen)
                        .isBetween(
                                cells.get(middles.get(0)).getMinX() - widest,
                                cells.get(middles.get(middles.size() - 1)).getMaxX() + widest);
                round = round.play(middles.get(0));
            }
        }
    }

    @Test
    void aDoubtedTileIsHalfAsWideAsAnOpenOne() {
        for (int size : List.of(20, 100)) {
            List<Rectangle2D> cells =
                    layout(size, Host.LIAR, USUAL, new Turn(9, TOO_LOW)).cells();
            assertThat(2 * cells.get(0).getWidth()).isEqualTo(cells.get(15).getWidth());
        }
    }

    private static TileLayout layout(int size, Host host, TileLayout.Room room, Turn... turns) {
        BoardState state = BoardState.of(new Messages(Locale.US), Fixtures.numbers(1, size, 12, host), List.of(turns));
        return TileLayout.of(state, new Span(0, size - 1), room);
    }
}
