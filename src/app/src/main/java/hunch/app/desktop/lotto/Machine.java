package hunch.app.desktop.lotto;

import hunch.app.desktop.controls.Ball;
import hunch.app.desktop.controls.FitGrid;
import hunch.app.desktop.controls.Motion;
import hunch.app.desktop.controls.Ui;
import hunch.core.lotto.Draw;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The drum, and the tray that a draw's balls roll into. */
public final class Machine extends VBox {
    private static final double MIX_MILLIS = 900;
    private static final double SLOWEST_BALL_MILLIS = 620;
    private static final double LONGEST_ROLL_MILLIS = 6000;

    private final LottoViewModel model;
    private final BallDrum drum = new BallDrum();
    private final FitGrid tray = Ui.styled(new FitGrid(), "tray");

    public Machine(@NamedArg("model") LottoViewModel model) {
        this.model = model;
        Ui.styled(this, "machine");
        setVgrow(drum, Priority.ALWAYS);
        getChildren().addAll(drum, tray);
        drum.fill(model.getTicket().numbers());
        drum.setOnMouseClicked(click -> Motion.of(this).skip());
        Ui.setState(tray, "many", model.lottery().picks() > 8);
        model.draw().subscribe(draw -> draw.ifPresentOrElse(this::reveal, this::reset));
        model.skips().subscribe((was, now) -> Motion.of(this).skip());
    }

    private void reset() {
        drum.putAllBack();
        tray.getChildren()
                .setAll(Stream.generate(() -> Ui.styled(new StackPane(), "slot"))
                        .limit(model.lottery().picks())
                        .toList());
    }

    private void reveal(Draw draw) {
        int count = draw.balls().size();
        double each = Math.min(SLOWEST_BALL_MILLIS, LONGEST_ROLL_MILLIS / count);
        double total = MIX_MILLIS + each * count;
        Motion.of(this).play(0, total, time -> drum.tumble(time * total, total));
        Motion.of(this).play(0, MIX_MILLIS, time -> {}, () -> roll(draw, 0, each));
    }

    private void roll(Draw draw, int index, double millis) {
        var ball = new Ball(draw.balls().get(index));
        var slot = (Pane) tray.getChildren().get(index);
        slot.getChildren().add(ball);
        slot.setViewOrder(-index);
        if (!model.lottery().repeats()) {
            drum.takeOut(ball.number());
        }
        Point2D from = slot.sceneToLocal(drum.outletInScene()).subtract(slot.getWidth() / 2, slot.getHeight() / 2);
        DoubleConsumer rolling = time -> {
            double away = 1 - Motion.easeOut(time);
            ball.setTranslateX(from.getX() * away);
            ball.setTranslateY(from.getY() * away * away);
            ball.setRotate(Math.copySign(300, from.getX()) * away);
        };
        rolling.accept(0);
        Motion.of(this).play(0, millis, rolling, () -> {
            ball.setMatched(draw.ticket().numbers().contains(ball.number()));
            model.ballRevealed();
            if (index + 1 < draw.balls().size()) {
                roll(draw, index + 1, millis);
            }
        });
    }
}
