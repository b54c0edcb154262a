package hunch.app.ui;

import hunch.app.ui.shell.PageHost;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;

/** Finds what a player would see as cut off, overlapping, unnamed or too faint. Runs on the JavaFX thread. */
final class LayoutAudit {
    private static final double SLACK = 1.5;
    private static final double LINE = 10;

    private final Scene scene;
    private final List<Node> nodes;
    private final List<String> faults = new ArrayList<>();

    private LayoutAudit(Scene scene) {
        this.scene = scene;
        Node sheet = scene.lookup(".sheet-host");
        nodes = WindowTestBase.visible(sheet.isVisible() ? sheet : scene.getRoot())
                .toList();
    }

    static List<String> of(Scene scene) {
        var audit = new LayoutAudit(scene);
        for (Node node : audit.nodes) {
            audit.checkWhole(node);
            audit.checkInside(node);
            audit.checkNamed(node);
        }
        audit.checkTexts();
        return audit.faults;
    }

    private void checkWhole(Node node) {
        if (node instanceof Text drawn
                && node.getParent() instanceof Labeled label
                && label.getContentDisplay() != ContentDisplay.GRAPHIC_ONLY
                && !Objects.toString(label.getText(), "").equals(Objects.toString(drawn.getText(), ""))) {
            faults.add("cut to \"" + drawn.getText() + "\": " + label);
        }
        if (node instanceof TextField field
                && field.lookup(".text").getLayoutBounds().getWidth()
                        > field.getWidth() - field.snappedLeftInset() - field.snappedRightInset() + SLACK) {
            faults.add("too narrow for " + field.getText() + ": " + field);
        }
    }

    private void checkInside(Node node) {
        if (node instanceof HBox row && asksForSpareHeight(row)) {
            faults.add("a row taller than what it holds: " + row + " " + row.getChildren());
        }
        boolean boxed = node.getParent() instanceof HBox
                || node.getParent() instanceof VBox
                || node.getParent() instanceof PageHost
                || ancestors(node)
                        .skip(4)
                        .limit(1)
                        .anyMatch(above -> above.getStyleClass().contains("scrolling-page"));
        if (boxed && node.isManaged() && !holds(inScene(node.getParent()), inScene(node))) {
            faults.add("sticks out of " + node.getParent() + ": " + node);
        }
    }

    // It does if what wraps in it is measured narrower than it is laid out.
    private static boolean asksForSpareHeight(HBox row) {
        double needed = row.getChildren().stream()
                .filter(Node::isManaged)
                .mapToDouble(child -> Math.max(
                        child.prefHeight(child.getLayoutBounds().getWidth()),
                        child.minHeight(child.getLayoutBounds().getWidth())))
                .max()
                .orElse(0);
        double asked = row.prefHeight(row.getWidth()) - row.snappedTopInset() - row.snappedBottomInset();
        return row.getPrefHeight() < 0 && VBox.getVgrow(row) == null && asked > needed + LINE;
    }

    private void checkNamed(Node node) {
        if (node instanceof Control control
                && control.isFocusTraversable()
                && !(node instanceof ScrollPane)
                && Stream.of(AccessibleAttribute.TEXT, AccessibleAttribute.LABELED_BY)
                        .filter(attribute -> attribute != AccessibleAttribute.TEXT
                                || !(node instanceof TextField)
                                || node.getAccessibleText() != null)
                        .allMatch(attribute -> Objects.toString(node.queryAccessibleAttribute(attribute), "")
                                .isEmpty())) {
            faults.add("no accessible name: " + node);
        }
    }

    private void checkTexts() {
        List<Text> texts = nodes.stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(text -> text.getText() != null && !text.getText().isBlank() && !isScrolledAway(text))
                .toList();
        texts.forEach(text -> text.setOpacity(0));
        PixelReader behind = scene.snapshot(null).getPixelReader();
        texts.forEach(text -> text.setOpacity(1));
        for (Text text : texts) {
            Bounds place = inScene(text);
            if (!holds(new BoundingBox(0, 0, scene.getWidth(), scene.getHeight()), place)) {
                faults.add("off the window: " + text.getText());
            } else if (!text.isDisabled()) {
                checkContrast(text, behind.getColor((int) place.getCenterX(), (int) place.getCenterY()));
            }
            texts.stream()
                    .filter(other -> other != text
                            && other.getParent() != text.getParent()
                            && inScene(other).contains(place.getCenterX(), place.getCenterY()))
                    .forEach(other -> faults.add(text.getText() + " overlaps " + other.getText()));
        }
    }

    private void checkContrast(Text text, Color background) {
        boolean selected = text.getSelectionStart() != text.getSelectionEnd();
        double ink = luminance((Color) (selected ? text.getSelectionFill() : text.getFill()));
        double paper = luminance(background);
        double contrast = (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05);
        boolean ruledOut = ancestors(text)
                .anyMatch(node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass("out")));
        if (contrast < (ruledOut ? 3 : 4.5)) {
            faults.add("contrast %.2f: %s".formatted(contrast, text.getText()));
        }
    }

    private static boolean isScrolledAway(Node text) {
        return ancestors(text)
                .anyMatch(node -> (node instanceof TextField
                                && inScene(text).getMinX() < inScene(node).getMinX())
                        || ((node instanceof ScrollPane || node instanceof VirtualFlow)
                                && (inScene(text).getMinY() < inScene(node).getMinY()
                                        || inScene(text).getMaxY()
                                                > inScene(node).getMaxY())));
    }

    // As WCAG 2 defines it.
    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }

    private static Stream<Node> ancestors(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static boolean holds(Bounds outer, Bounds inner) {
        return inner.getMinX() >= outer.getMinX() - SLACK
                && inner.getMinY() >= outer.getMinY() - SLACK
                && inner.getMaxX() <= outer.getMaxX() + SLACK
                && inner.getMaxY() <= outer.getMaxY() + SLACK;
    }
}
