package hunch.app.ui.board.detective;

import hunch.app.ui.control.Nodes;
import hunch.core.detective.DrawSize;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Detective's board: a column for each ball and a row for each ticket. A press anywhere in a column marks its ball in,
 * out and open again, and the other button marks it out at once.
 */
public final class DetectiveBoard extends Region {
    private final ObjectProperty<@Nullable DetectiveBoardModel> model = new SimpleObjectProperty<>();
    private EventHandler<ActionEvent> onRevealed = event -> {};
    private EventHandler<ActionEvent> onAction = event -> {};
    // Never drawn: its font tells the size of an em.
    private final Text fontProbe = Nodes.styled(new Text(), "em");
    private Subscription changes = Subscription.EMPTY;
    private @Nullable DetectiveGrid grid;
    private @Nullable DrawSize size;

    public DetectiveBoard() {
        Nodes.styled(this, "detective-board", "every-click");
        getStylesheets().add(Nodes.sheet("detective-board"));
        fontProbe.setManaged(false);
        getChildren().add(fontProbe);
        model.subscribe((was, now) -> {
            changes.unsubscribe();
            size = null;
            if (now != null) {
                changes = now.onChange(() -> show(now));
                show(now);
            }
        });
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                getOnAction().handle(new ActionEvent(this, this));
            }
        });
        focusedProperty().subscribe((was, focused) -> {
            if (focused && grid != null) {
                grid.focusBalls();
            }
        });
    }

    public ObjectProperty<@Nullable DetectiveBoardModel> modelProperty() {
        return model;
    }

    public @Nullable DetectiveBoardModel getModel() {
        return model.get();
    }

    /** Called when Enter is pressed on a ball. */
    public EventHandler<ActionEvent> getOnAction() {
        return onAction;
    }

    public void setOnAction(EventHandler<ActionEvent> handler) {
        onAction = handler;
    }

    /** Called when the last ball of the draw has come to rest. */
    public EventHandler<ActionEvent> getOnRevealed() {
        return onRevealed;
    }

    public void setOnRevealed(EventHandler<ActionEvent> handler) {
        onRevealed = handler;
    }

    @Override
    protected double computeMinHeight(double width) {
        return snappedTopInset()
                + snappedBottomInset()
                + GridMeasures.leastHeight(em(), grid == null ? 0 : grid.rowCount());
    }

    @Override
    protected double computePrefHeight(double width) {
        return computeMinHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        if (grid != null) {
            double width = getWidth() - snappedLeftInset() - snappedRightInset();
            double height = getHeight() - snappedTopInset() - snappedBottomInset();
            grid.fit(width, height, em());
            grid.relocate(
                    snapPositionX(snappedLeftInset() + (width - grid.getWidth()) / 2),
                    snapPositionY(snappedTopInset() + (height - grid.getHeight()) / 2));
        }
    }

    private void show(DetectiveBoardModel shown) {
        if (grid == null || size != shown.evidence().size()) {
            boolean hadFocus = isFocusWithin();
            size = shown.evidence().size();
            grid = new DetectiveGrid(shown, () -> getOnRevealed().handle(new ActionEvent(this, this)));
            grid.setManaged(false);
            getChildren().setAll(fontProbe, grid);
            if (hadFocus) {
                grid.focusBalls();
            }
        }
        grid.refresh();
        requestLayout();
    }

    private double em() {
        return fontProbe.getFont().getSize();
    }
}
