package hunch.app.ui.shell;

import javafx.beans.NamedArg;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Shrinks its content to the room below a notice, which hangs from the top of the window. */
public final class NoticeInset extends StackPane {
    public NoticeInset(@NamedArg("by") Region notice, @NamedArg("content") Region content) {
        super(content);
        DoubleBinding covered = Bindings.createDoubleBinding(
                () -> notice.isVisible()
                        ? Math.max(0, Math.min(notice.getHeight() - getLayoutY(), getHeight() / 2))
                        : 0,
                notice.visibleProperty(),
                notice.heightProperty(),
                layoutYProperty(),
                heightProperty());
        // Scaled and not laid out again, since a screen may need all the height that it has.
        scaleYProperty()
                .bind(Bindings.createDoubleBinding(() -> 1 - covered.get() / Math.max(1, getHeight()), covered));
        scaleXProperty().bind(scaleYProperty());
        translateYProperty().bind(covered.divide(2));
    }
}
