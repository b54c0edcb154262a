package hunch.app.desktop.controls;

import java.util.ArrayList;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.random.RandomGenerator;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** A burst over whatever lies beneath. It takes no clicks, and leaves nothing behind. */
public final class Confetti extends Pane {
    private static final int PIECES = 60;
    private static final int COLOURS = 5;
    private static final double MILLIS = 1500;

    // Its own generator, so that celebrating never changes a seeded game.
    private final RandomGenerator random = new SplittableRandom();

    public Confetti() {
        setMouseTransparent(true);
        setMinSize(0, 0);
    }

    public void burst(Motion motion) {
        var flights = new ArrayList<DoubleConsumer>();
        for (int count = 0; count < PIECES; count++) {
            var piece = Ui.styled(
                    new Rectangle(getHeight() / 45, getHeight() / 80), "confetti", "colour-" + count % COLOURS);
            piece.setManaged(false);
            getChildren().add(piece);
            flights.add(flight(piece));
        }
        motion.play(0, MILLIS, time -> flights.forEach(flight -> flight.accept(time)), getChildren()::clear);
    }

    private DoubleConsumer flight(Node piece) {
        double across = random.nextDouble(-0.48, 0.48) * getWidth();
        double up = random.nextDouble(0.1, 0.6) * getHeight();
        double spin = random.nextDouble(-900, 900);
        return time -> {
            piece.setTranslateX(getWidth() / 2 + across * Motion.easeOut(time));
            piece.setTranslateY(getHeight() * (0.5 + 0.5 * time * time) - up * Motion.easeOut(time));
            piece.setRotate(spin * time);
            piece.setScaleY(Math.min(1, 4 * (1 - time)));
        };
    }
}
