package hunch.app.ui.screen.lotto;

import hunch.app.ui.control.FitGrid;
import hunch.app.ui.control.Nodes;
import hunch.core.lotto.Draw;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The balls of one draw in their order, with a plus before the extra ones. */
public final class BallRow extends FitGrid {
    private final ObjectProperty<@Nullable Draw> draw = new SimpleObjectProperty<>();
    private final List<StackPane> slots = new ArrayList<>();

    public BallRow() {
        Nodes.styled(this, "ball-row");
        draw.subscribe((was, now) -> {
            getChildren().clear();
            if (now != null) {
                makeSlots(now.balls().size(), now.extraBalls().size());
                IntStream.range(0, slots.size())
                        .forEach(place -> put(now, place).setMatched(now.isMatch(place)));
            }
        });
    }

    public ObjectProperty<@Nullable Draw> drawProperty() {
        return draw;
    }

    public @Nullable Draw getDraw() {
        return draw.get();
    }

    void makeSlots(int main, int extra) {
        slots.clear();
        Stream.generate(() -> Nodes.styled(new StackPane(), "slot"))
                .limit((long) main + extra)
                .forEach(slots::add);
        getChildren().setAll(slots);
        if (extra > 0) {
            getChildren().add(main, new StackPane(Nodes.styled(new Region(), "plus-sign")));
        }
    }

    /** Fills the slot of the ball at this place in the draw. */
    Ball put(Draw drawn, int place) {
        Ball ball = ball(drawn, place);
        slots.get(place).getChildren().add(ball);
        slots.get(place).setViewOrder(-place);
        return ball;
    }

    static Ball ball(Draw drawn, int place) {
        var ball = new Ball(drawn.allBalls().get(place));
        Nodes.setState(ball, "extra", place >= drawn.balls().size());
        return ball;
    }
}
