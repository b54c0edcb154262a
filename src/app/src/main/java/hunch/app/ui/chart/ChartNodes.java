package hunch.app.ui.chart;

import hunch.app.ui.control.Nodes;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** Keeps a chart's shapes from frame to frame, so that a live run makes no nodes. */
final class ChartNodes {
    private ChartNodes() {}

    static Group layer() {
        var layer = new Group();
        layer.setManaged(false);
        return layer;
    }

    static void texts(Group layer, List<String> texts, String styleClass) {
        Nodes.keepCount(layer.getChildren(), texts.size(), () -> Nodes.styled(new Text(), styleClass));
        for (int index = 0; index < texts.size(); index++) {
            ((Text) layer.getChildren().get(index)).setText(texts.get(index));
        }
    }

    // Upright rectangles, which the software renderer fills far faster than it strokes a path.
    static void rectangles(Group layer, int count, String styleClass) {
        Nodes.keepCount(layer.getChildren(), count, () -> Nodes.styled(new Rectangle(), styleClass));
    }

    /** Puts one of those rectangles on whole pixels. */
    static void place(Node node, double x, double y, double width, double height) {
        var rectangle = (Rectangle) node;
        rectangle.setX(Math.rint(x));
        rectangle.setY(Math.rint(y));
        rectangle.setWidth(Math.rint(x + width) - Math.rint(x));
        rectangle.setHeight(Math.rint(y + height) - Math.rint(y));
    }

    static double widest(List<Node> texts) {
        return texts.stream().mapToDouble(text -> text.prefWidth(-1)).max().orElse(0);
    }

    /** Whether two texts lack a space between them, so that a 1 beside a 3 would read as 13. */
    static boolean touch(Node first, Node second) {
        Bounds one = first.localToParent(first.getLayoutBounds());
        double space = one.getHeight() / 3;
        return second.localToParent(second.getLayoutBounds())
                .intersects(one.getMinX() - space, one.getMinY(), one.getWidth() + 2 * space, one.getHeight());
    }
}
