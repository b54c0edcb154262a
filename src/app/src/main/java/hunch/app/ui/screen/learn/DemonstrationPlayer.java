package hunch.app.ui.screen.learn;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** Plays a {@link Demonstration} once, when its page comes on show. It draws nothing itself. */
public final class DemonstrationPlayer extends Group {

    private static final double MILLIS_A_FRAME = 1200;
    private static final double LONGEST_MILLIS = 12_000;

    private final ObjectProperty<@Nullable Demonstration> demonstration = new SimpleObjectProperty<>();

    public DemonstrationPlayer() {
        // Later, because a page ends its animations as it joins the scene.
        Nodes.once(sceneProperty(), scene -> Platform.runLater(this::play));
    }

    public ObjectProperty<@Nullable Demonstration> demonstrationProperty() {
        return demonstration;
    }

    public @Nullable Demonstration getDemonstration() {
        return demonstration.get();
    }

    private void play() {
        Demonstration played = demonstration.get();
        if (played != null && played.frames() > 1) {
            int last = played.frames() - 1;
            Motion.of(this)
                    .play(
                            0,
                            Math.min(LONGEST_MILLIS, last * MILLIS_A_FRAME),
                            time -> played.show().accept((int) (time * last)));
        }
    }
}
