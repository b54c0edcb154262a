package hunch.app.ui.art;

import hunch.app.ui.control.Nodes;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Shapes drawn at one size and shown, centred, at whatever size the region is given. */
abstract class Drawing extends Region {
    /** Its origin is the middle of the drawing's top edge. */
    final Group shapes = new Group();

    private final Scale fit = new Scale();
    private final double across;
    private final double down;

    Drawing(String styleClass, double across, double down) {
        this.across = across;
        this.down = down;
        addStyle(this, styleClass);
        shapes.setManaged(false);
        shapes.getTransforms().add(fit);
        getChildren().add(shapes);
    }

    static void addStyle(Parent art, String styleClass) {
        art.getStyleClass().add(styleClass);
        art.getStylesheets().add(Nodes.sheet("art"));
    }

    // A style sheet may give one side only.
    @Override
    protected double computePrefWidth(double height) {
        return getPrefHeight() > 0 ? getPrefHeight() * across / down : across;
    }

    @Override
    protected double computePrefHeight(double width) {
        return getPrefWidth() > 0 ? getPrefWidth() * down / across : down;
    }

    @Override
    protected void layoutChildren() {
        double scale = Math.min(getWidth() / across, getHeight() / down);
        fit.setX(scale);
        fit.setY(scale);
        shapes.setLayoutX(getWidth() / 2);
        shapes.setLayoutY((getHeight() - scale * down) / 2);
    }
}
