package hunch.app.ui.screen.lotto;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import javafx.beans.NamedArg;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The drums and their tray. Each ball drops into the tray, and a copy of it hops from there onto the ticket. */
public final class DrawMachine extends VBox {
    private static final double MIX_MILLIS = 800;
    private static final double SLOWEST_BALL_MILLIS = 760;
    private static final double LONGEST_DRAW_MILLIS = 6000;
    private static final double DROP_SHARE = 0.5;
    private static final double BOUNCE_STARTS = 0.6;
    private static final int MOST_IN_ONE_ROW = 9;

    private final DrawModel model;
    private final Lottery lottery;
    private final @Nullable TicketGrid ticket;
    private final BallDrum first;
    private final BallDrum second;
    private final BallRow tray = Nodes.styled(new BallRow(), "tray");

    /** With no ticket, the balls stay in the tray. */
    public DrawMachine(@NamedArg("model") DrawModel model, @NamedArg("ticket") @Nullable TicketGrid ticket) {
        this.model = model;
        this.ticket = ticket;
        lottery = model.lottery();
        first = new BallDrum(lottery.from(), lottery.to(), false);
        second = new BallDrum(1, lottery.extraTo(), true);
        Nodes.styled(this, "machine");
        Nodes.show(lottery.hasSecondDrum(), second);
        var drums = Nodes.styled(new HBox(first, second), "drums");
        HBox.setHgrow(first, Priority.ALWAYS);
        setVgrow(drums, Priority.ALWAYS);
        getChildren().addAll(drums, tray);
        drums.setOnMouseClicked(click -> Motion.of(this).skip());
        Nodes.setState(tray, "many", lottery.picks() + lottery.extraBalls() > MOST_IN_ONE_ROW);
        model.draw().subscribe(draw -> draw.ifPresentOrElse(this::reveal, this::reset));
        model.skips().subscribe((was, now) -> Motion.of(this).skip());
    }

    private void reset() {
        first.putAllBack();
        second.putAllBack();
        if (ticket != null) {
            ticket.clearBalls();
        }
        tray.makeSlots(lottery.picks(), lottery.extraBalls());
    }

    private void reveal(Draw draw) {
        int count = draw.allBalls().size();
        double each = Math.min(SLOWEST_BALL_MILLIS, LONGEST_DRAW_MILLIS / count);
        int fromFirst = count - lottery.extraPicks();
        tumble(first, 0, MIX_MILLIS + each * fromFirst);
        if (lottery.hasSecondDrum()) {
            tumble(second, each * fromFirst, MIX_MILLIS + each * lottery.extraPicks());
        }
        Motion.of(this).play(0, MIX_MILLIS, time -> {}, () -> drop(draw, 0, each));
    }

    private void tumble(BallDrum drum, double delay, double millis) {
        Motion.of(this).play(delay, millis, time -> drum.tumble(time * millis, millis));
    }

    private void drop(Draw draw, int place, double millis) {
        BallDrum drum = isSecondDrum(place) ? second : first;
        Ball ball = tray.put(draw, place);
        if (!lottery.repeats()) {
            drum.takeOut(ball.number());
        }
        Point2D from = offset(ball, drum.outletInScene());
        DoubleConsumer falling = time -> {
            double rolled = Motion.easeOut(time);
            double fallen = Math.min(1, time / BOUNCE_STARTS);
            double bounce = Math.sin(Math.PI * Math.max(0, time - BOUNCE_STARTS) / (1 - BOUNCE_STARTS));
            ball.setTranslateX(from.getX() * (1 - rolled));
            ball.setTranslateY(from.getY() * (1 - fallen * fallen + bounce / 6));
            ball.setRotate(Math.copySign(300, from.getX()) * (1 - rolled));
        };
        falling.accept(0);
        Motion.of(this).play(0, millis * DROP_SHARE, falling, () -> {
            if (ticket == null) {
                land(draw, place, ball);
                Motion.of(this).play(0, millis * (1 - DROP_SHARE), time -> {}, () -> dropNext(draw, place, millis));
            } else {
                hop(ticket, draw, place, ball, millis);
            }
        });
    }

    private void land(Draw draw, int place, Ball inTray) {
        inTray.setMatched(model.isMatch(draw, place));
        model.ballLanded();
    }

    private void dropNext(Draw draw, int place, double millis) {
        if (place + 1 < draw.allBalls().size()) {
            drop(draw, place + 1, millis);
        }
    }

    private void hop(TicketGrid grid, Draw draw, int place, Ball inTray, double millis) {
        Ball ball = BallRow.ball(draw, place);
        grid.put(ball, isSecondDrum(place));
        Bounds slot = inTray.getParent().localToScene(inTray.getParent().getLayoutBounds());
        Point2D from = offset(ball, new Point2D(slot.getCenterX(), slot.getCenterY()));
        DoubleConsumer flying = time -> {
            double arc = 4 * time * (1 - time);
            ball.setTranslateX(from.getX() * (1 - time));
            ball.setTranslateY(from.getY() * (1 - time) - arc * from.magnitude() / 5);
            ball.setScaleX(1 + arc / 2);
            ball.setScaleY(1 + arc / 2);
        };
        flying.accept(0);
        Motion.of(this).play(0, millis * (1 - DROP_SHARE), flying, () -> {
            grid.settle(ball);
            ball.setMatched(draw.isMatch(place));
            Nodes.setState(ball, "missed", !draw.isMatch(place));
            land(draw, place, inTray);
            dropNext(draw, place, millis);
        });
    }

    private boolean isSecondDrum(int place) {
        return place >= lottery.picks() && lottery.hasSecondDrum();
    }

    /** How far a point of the scene lies from where the ball will rest. */
    private static Point2D offset(Ball ball, Point2D inScene) {
        Bounds rest = ball.getParent().getLayoutBounds();
        // No inverse exists while the window is too small to give the balls any size.
        return Objects.requireNonNullElse(ball.getParent().sceneToLocal(inScene), Point2D.ZERO)
                .subtract(rest.getCenterX(), rest.getCenterY());
    }
}
