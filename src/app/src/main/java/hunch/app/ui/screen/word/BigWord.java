package hunch.app.ui.screen.word;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A word as large as its room allows, which pops when it changes. */
public final class BigWord extends Region {
    private final Label label = Nodes.styled(new Label(), "big-word");

    public BigWord() {
        getChildren().add(label);
        setMinWidth(0);
        label.textProperty()
                .subscribe((was, now) -> Motion.of(this).play(0, 320, time -> {
                    double size = 0.5 + 0.5 * Motion.easeOut(time) + 0.15 * Math.sin(Math.PI * time);
                    setScaleX(size);
                    setScaleY(size);
                }));
    }

    public StringProperty textProperty() {
        return label.textProperty();
    }

    public String getText() {
        return label.getText();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        label.autosize();
        double fit = Math.min(1, getWidth() / Math.max(1, label.getWidth()));
        label.relocate(
                snapPositionX((getWidth() - label.getWidth()) / 2),
                snapPositionY((getHeight() - label.getHeight()) / 2));
        label.setScaleX(fit);
        label.setScaleY(fit);
    }

    @Override
    protected double computePrefHeight(double width) {
        return label.prefHeight(-1);
    }
}
