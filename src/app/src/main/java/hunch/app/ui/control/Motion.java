package hunch.app.ui.control;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.util.Duration;

/** One screen's animations. Each reaches its last frame, whether it finishes, is skipped or its screen is left. */
public final class Motion {
    private static final String REDUCED = "reducedMotion";

    private final BooleanSupplier reduced;
    private final Set<Tween> running = new LinkedHashSet<>();

    public Motion(BooleanSupplier reduced) {
        this.reduced = reduced;
    }

    /** The animations of the page that the node is on. Off any page, each one ends at once. */
    public static Motion of(Node node) {
        for (Node holder = node; holder != null; holder = holder.getParent()) {
            if (holder.getProperties().get(Motion.class) instanceof Motion motion) {
                return motion;
            }
        }
        return new Motion(() -> true);
    }

    /** Gives a page animations of its own, which end when it leaves the scene. */
    public static void install(Node page) {
        var motion = new Motion(
                () -> page.getScene() == null || page.getScene().getProperties().get(REDUCED) != null);
        page.getProperties().put(Motion.class, motion);
        page.sceneProperty().subscribe((was, now) -> motion.skip());
    }

    public static void reduce(Scene scene, boolean reduced) {
        scene.getProperties().compute(REDUCED, (key, was) -> reduced ? true : null);
    }

    /** Calls for each frame with the time, which runs from 0 to exactly 1. */
    public void play(double delayMillis, double millis, DoubleConsumer frame) {
        play(delayMillis, millis, frame, () -> {});
    }

    public void play(double delayMillis, double millis, DoubleConsumer frame, Runnable then) {
        var tween = new Tween(millis, frame, then);
        running.add(tween);
        if (reduced.getAsBoolean()) {
            tween.end();
        } else {
            tween.setDelay(Duration.millis(delayMillis));
            tween.play();
        }
    }

    /** Jumps everything to its end, in the order started. */
    public void skip() {
        while (!running.isEmpty()) {
            running.iterator().next().end();
        }
    }

    public static double easeOut(double time) {
        return 1 - Math.pow(1 - time, 3);
    }

    private final class Tween extends Transition {
        private final DoubleConsumer frame;
        private final Runnable then;

        Tween(double millis, DoubleConsumer frame, Runnable then) {
            this.frame = frame;
            this.then = then;
            setCycleDuration(Duration.millis(millis));
            setInterpolator(Interpolator.LINEAR);
            setOnFinished(finished -> end());
        }

        @Override
        protected void interpolate(double time) {
            frame.accept(time);
        }

        void end() {
            if (running.remove(this)) {
                stop();
                frame.accept(1);
                then.run();
            }
        }
    }
}
