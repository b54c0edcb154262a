package hunch.app.ui.shell;

import hunch.app.ui.control.Nodes;
import hunch.app.ui.control.Scroller;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;

/** Gives a page the height that it prefers, and scrolls if the window has less. For large text. */
final class ScrollingPage {
    private ScrollingPage() {}

    static Node around(Parent page) {
        var scroller = Nodes.styled(new Scroller(), "scrolling-page");
        scroller.setFitToHeight(true);
        scroller.setFocusTraversable(false);
        scroller.setContent(new StackPane(page) {
            @Override
            public Orientation getContentBias() {
                return Orientation.HORIZONTAL;
            }

            @Override
            protected double computeMinWidth(double height) {
                return 0;
            }

            // A scroll pane asks with no width when it decides whether to show its bar.
            @Override
            protected double computeMinHeight(double width) {
                return computePrefHeight(width < 0 ? getWidth() : width);
            }
        });
        return scroller;
    }
}
