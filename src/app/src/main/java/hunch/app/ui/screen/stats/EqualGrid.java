package hunch.app.ui.screen.stats;

import javafx.beans.NamedArg;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.Pane;

/** Equal cells in a fixed number of columns, which share out whatever room there is. */
public final class EqualGrid extends Pane {
    private static final double GAP = 10;

    private final int columns;

    public EqualGrid(@NamedArg("columns") int columns) {
        this.columns = columns;
        getStyleClass().add("equal-grid");
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        int rows = (getChildren().size() + columns - 1) / columns;
        double width = (getWidth() + GAP) / columns;
        double height = (getHeight() + GAP) / rows;
        for (int index = 0; index < getChildren().size(); index++) {
            int row = index / columns;
            layoutInArea(
                    getChildren().get(index),
                    (index % columns) * width,
                    row * height,
                    width - GAP,
                    height - GAP,
                    0,
                    HPos.CENTER,
                    VPos.CENTER);
        }
    }
}
