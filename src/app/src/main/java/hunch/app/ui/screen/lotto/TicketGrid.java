package hunch.app.ui.screen.lotto;

import hunch.app.ui.control.FitGrid;
import hunch.app.ui.control.Nodes;
import hunch.app.ui.screen.lotto.TicketViewModel.Spot;
import hunch.core.lotto.Lottery;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A ticket's numbers, to click, and where the drawn balls land. Those of a second drum lie below, in the same size. */
public final class TicketGrid extends Region {
    private static final double CELL_SHARE = 0.9;
    private static final double LARGEST_SCALE = 1.25;
    private static final int MOST_ACROSS = 20;

    private final Lottery lottery;
    private final Map<Spot, StackPane> cells = new LinkedHashMap<>();
    private final Label caption = Nodes.styled(new Label(), "comment");

    private int across = 1;
    private boolean drawn;

    public TicketGrid(@NamedArg("ticket") TicketViewModel ticket) {
        lottery = ticket.lottery();
        setMinSize(0, 0);
        setPrefSize(0, 0);
        IntStream.rangeClosed(lottery.from(), lottery.to()).forEach(number -> add(new Spot(number, false), ticket));
        IntStream.rangeClosed(1, lottery.extraTo()).forEach(number -> add(new Spot(number, true), ticket));
        if (lottery.hasSecondDrum()) {
            caption.setText(ticket.secondDrumCaption());
            getChildren().add(caption);
        }
    }

    /** Puts a ball on its number, over any that came before it. */
    void put(Ball ball, boolean secondDrum) {
        StackPane cell = Objects.requireNonNull(cells.get(new Spot(ball.number(), secondDrum)));
        cells.values().forEach(other -> other.setViewOrder(other.equals(cell) ? -1 : 0));
        cell.getChildren().add(ball);
        drawn = getWidth() > 0;
    }

    /** A number under a ball is not drawn as well. */
    void settle(Ball ball) {
        ball.getParent().getChildrenUnmodifiable().forEach(below -> below.setVisible(below.equals(ball)));
    }

    void clearBalls() {
        drawn = false;
        requestLayout();
        for (StackPane cell : cells.values()) {
            cell.getChildren().removeIf(Ball.class::isInstance);
            cell.getChildren().get(0).setVisible(true);
        }
    }

    private void add(Spot spot, TicketViewModel ticket) {
        var button = new Button(Integer.toString(spot.number()));
        button.getStyleClass().setAll("pick", "each-once");
        button.setId((spot.secondDrum() ? "extra" : "pick") + spot.number());
        button.setFocusTraversable(false);
        Nodes.setState(button, "long", spot.number() > 99);
        Nodes.setState(button, "extra", spot.secondDrum());
        button.setOnAction(event -> ticket.toggle(spot));
        ticket.picked().subscribe(picked -> Nodes.setState(button, "picked", picked.contains(spot)));
        var cell = Nodes.styled(new StackPane(button), "cell-of-ticket");
        cells.put(spot, cell);
        getChildren().add(cell);
    }

    @Override
    protected void layoutChildren() {
        List<StackPane> all = List.copyOf(cells.values());
        double size = all.get(0).prefWidth(-1);
        double gap = lottery.hasSecondDrum() ? 1.4 * caption.prefHeight(-1) : 0;
        IntToDoubleFunction pitchWith = count ->
                Math.min(LARGEST_SCALE * size, Math.min(getWidth() / count, (getHeight() - gap) / rows(count)));
        // The result takes room from the ticket, whose numbers must stay in their rows while the player looks for
        // matches.
        if (!drawn) {
            across = roomiest(pitchWith);
        }
        double pitch = Math.max(0, pitchWith.applyAsDouble(across));
        double left = (getWidth() - across * pitch + (1 - CELL_SHARE) * pitch) / 2;
        double top = (getHeight() - gap - rows(across) * pitch) / 2;
        double below = top + rows(lottery.pool(), across) * pitch + gap;
        for (int index = 0; index < all.size(); index++) {
            boolean second = index >= lottery.pool();
            int place = second ? index - lottery.pool() : index;
            double y = (second ? below : top) + Math.floorDiv(place, across) * pitch;
            all.get(index).resizeRelocate(snapPositionX(left + place % across * pitch), snapPositionY(y), size, size);
            FitGrid.scale(all.get(index), pitch * CELL_SHARE / size);
        }
        caption.resizeRelocate(snapPositionX(left), snapPositionY(below - gap), getWidth() - left, gap);
    }

    // Rows of ten are easier to search, and worth slightly smaller cells.
    private int roomiest(IntToDoubleFunction pitchWith) {
        return IntStream.rangeClosed(1, Math.min(MOST_ACROSS, Math.max(lottery.pool(), lottery.extraTo())))
                .boxed()
                .max(Comparator.<Integer>comparingDouble(
                                count -> pitchWith.applyAsDouble(count) * (count % 10 == 0 ? 1.3 : 1))
                        .thenComparing(count -> -rows(count)))
                .orElseThrow();
    }

    private int rows(int columns) {
        return rows(lottery.pool(), columns) + rows(lottery.extraTo(), columns);
    }

    private static int rows(int count, int columns) {
        return (count + columns - 1) / columns;
    }
}
