package hunch.app.ui.board;

import hunch.app.ui.control.Nodes;
import hunch.core.guess.Clue;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** Under a row of tiles: a bracket on each side of a guess, with how many values are there. */
final class SplitBrackets extends Group {
    static final double HEIGHT_EMS = 2.2;

    private final Region lowBracket = Nodes.styled(new Region(), "split-bracket", "split-below");
    private final Region highBracket = Nodes.styled(new Region(), "split-bracket", "split-above");
    private final Text lowCount = Nodes.styled(new Text(), "split-count", "split-below");
    private final Text highCount = Nodes.styled(new Text(), "split-count", "split-above");

    SplitBrackets() {
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
        getChildren().addAll(lowBracket, highBracket, lowCount, highCount);
    }

    /** The tiles are those of the positions from {@code first} on, already laid out in a board of this width. */
    void show(BoardState state, int first, List<Tile> tiles, double width) {
        place(lowBracket, lowCount, state, Clue.TOO_HIGH, first, tiles);
        place(highBracket, highCount, state, Clue.TOO_LOW, first, tiles);
        double lowWidth = lowCount.isVisible()
                ? lowCount.prefWidth(-1) + lowCount.getFont().getSize()
                : 0;
        double highWidth = highCount.isVisible() ? highCount.prefWidth(-1) : 0;
        // A count may be wider than its bracket, and must then keep clear of the other and of the board's ends.
        double low = Math.max(0, Math.min(lowCount.getLayoutX(), width - highWidth - lowWidth));
        lowCount.setLayoutX(low);
        highCount.setLayoutX(
                Math.min(width - highWidth, Math.max(highCount.getLayoutX(), lowWidth == 0 ? 0 : low + lowWidth)));
    }

    private static void place(Region bracket, Text count, BoardState state, Clue side, int first, List<Tile> tiles) {
        List<Tile> inside = IntStream.range(0, tiles.size())
                .filter(index -> state.side(first + index).equals(Optional.of(side)))
                .mapToObj(tiles::get)
                .toList();
        bracket.setVisible(!inside.isEmpty());
        count.setVisible(!inside.isEmpty());
        if (!inside.isEmpty()) {
            Tile last = inside.get(inside.size() - 1);
            double em = count.getFont().getSize();
            double left = inside.get(0).getLayoutX();
            double right = last.getLayoutX() + last.getWidth();
            double top = last.getLayoutY() + last.getHeight() + Math.rint(0.35 * em);
            bracket.resizeRelocate(left, top, right - left, Math.rint(0.5 * em));
            count.setText(state.countOn(side));
            count.relocate(Math.rint((left + right - count.prefWidth(-1)) / 2), top + Math.rint(0.65 * em));
        }
    }
}
