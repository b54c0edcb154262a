package hunch.app.ui.art;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * A burst over whatever lies beneath, from the tile that was found or else from the middle. It takes no clicks. Its
 * pieces are made with the screen, so that the first frame of a win has none to style.
 */
public final class Confetti extends Region {
    /** How long a burst lasts. */
    public static final double MILLIS = 1000;

    private static final int PIECES = 44;
    private static final int COLOURS = 5;
    // Turning by this angle each time spreads any number of pieces evenly.
    private static final double GOLDEN_ANGLE = 2.399963;

    private final BooleanProperty when = new SimpleBooleanProperty(this, "when");
    private final List<Rectangle> pieces = new ArrayList<>();
    private final Group cloud = new Group();

    public Confetti() {
        Drawing.addStyle(this, "confetti");
        setMouseTransparent(true);
        for (int piece = 0; piece < PIECES; piece++) {
            pieces.add(Nodes.styled(new Rectangle(), "confetti-" + piece % COLOURS));
        }
        cloud.getChildren().addAll(pieces);
        cloud.setManaged(false);
        cloud.setVisible(false);
        getChildren().add(cloud);
        when.subscribe((was, now) -> {
            if (now) {
                Motion.of(this).play(0, MILLIS, this::fly);
            }
        });
    }

    /** It bursts each time that this turns true while it is on show. */
    public BooleanProperty whenProperty() {
        return when;
    }

    public boolean isWhen() {
        return when.get();
    }

    private void fly(double time) {
        if (!cloud.isVisible() && time < 1) {
            aim();
        }
        // Until its page is laid out there is nothing to aim at.
        cloud.setVisible(time < 1 && getWidth() > 0);
        double reach = 0.42 * getHeight();
        double side = reach / 18 * Math.min(1, 4 * (1 - time));
        for (int index = 0; index < PIECES; index++) {
            Rectangle piece = pieces.get(index);
            double distance = reach * Math.sqrt((index + 3.0) / PIECES) * Motion.easeOut(time);
            piece.setWidth(side);
            piece.setHeight(side * (0.2 + 0.5 * Math.abs(Math.cos(index + 9 * time))));
            piece.setTranslateX(1.3 * distance * Math.cos(index * GOLDEN_ANGLE));
            piece.setTranslateY(0.7 * distance * Math.sin(index * GOLDEN_ANGLE) + reach * time * (time - 0.55));
            piece.setRotate(index * 47 + (index % 2 == 0 ? 400 : -400) * time);
        }
    }

    private void aim() {
        Node source = getParent().lookupAll(".board-tile").stream()
                .filter(tile -> tile.getPseudoClassStates().contains(PseudoClass.getPseudoClass("right")))
                .findFirst()
                .orElse(this);
        Bounds place = sceneToLocal(source.localToScene(source.getLayoutBounds()));
        cloud.setLayoutX(place.getCenterX());
        cloud.setLayoutY(place.getCenterY());
    }
}
