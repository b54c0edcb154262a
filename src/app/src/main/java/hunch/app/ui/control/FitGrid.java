package hunch.app.ui.control;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Transform;

/** Lays out equal cells in whichever number of columns shows them largest, and scales them to fit. */
public class FitGrid extends Pane {
    private static final double GAP = 0.14;
    private static final double LARGEST_SCALE = 1.2;
    private static final int HANDFUL = 6;

    public FitGrid() {
        setMinSize(0, 0);
    }

    // It takes the room that it is given, and asks for none.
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
        List<Node> cells = getManagedChildren();
        double width = cells.stream()
                .mapToDouble(cell -> Math.ceil(cell.prefWidth(-1)))
                .max()
                .orElse(1);
        double height = cells.stream()
                .mapToDouble(cell -> Math.ceil(cell.prefHeight(-1)))
                .max()
                .orElse(1);
        double gap = height * GAP;
        IntToDoubleFunction scaleWith = across -> Math.min(
                LARGEST_SCALE,
                Math.min(
                        getWidth() / (across * (width + gap) - gap),
                        getHeight() / (rows(cells.size(), across) * (height + gap) - gap)));
        int columns = IntStream.iterate(cells.size(), across -> across > 0, across -> across - 1)
                .boxed()
                .max(Comparator.comparingDouble(
                        across -> scaleWith.applyAsDouble(across) * tidiness(cells.size(), across)))
                .orElse(1);
        double scale = scaleWith.applyAsDouble(columns);
        double left = (getWidth() - scale * (columns * (width + gap) - gap)) / 2;
        double top = (getHeight() - scale * (rows(cells.size(), columns) * (height + gap) - gap)) / 2;
        for (int index = 0; index < cells.size(); index++) {
            Node cell = cells.get(index);
            cell.resizeRelocate(
                    snapPositionX(left + index % columns * (width + gap) * scale),
                    snapPositionY(top + Math.floorDiv(index, columns) * (height + gap) * scale),
                    width,
                    height);
            scale(cell, scale);
        }
    }

    /** Scales from the top left corner, and leaves scaleX and scaleY free for animations. */
    public static void scale(Node node, double factor) {
        if (node.getTransforms().isEmpty() || node.getTransforms().get(0).getMxx() != factor) {
            node.getTransforms().setAll(Transform.scale(factor, factor));
        }
    }

    private static int rows(int cells, int across) {
        return (cells + across - 1) / across;
    }

    // A handful stays in one row. Rows of ten and full rows are worth slightly smaller cells.
    private static double tidiness(int cells, int across) {
        if (cells <= HANDFUL) {
            return across == cells ? 1 : 0;
        }
        boolean inTens = across % 10 == 0 && (cells % 10 == 0 || cells > 35);
        return (inTens ? 1.2 : 1) * (1 + 0.5 * cells / (across * rows(cells, across)));
    }
}
