package hunch.app.ui.control;

import hunch.app.ui.mvvm.ButtonItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.DefaultProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows a button for each {@link ButtonItem}, in the pane that it holds. */
@DefaultProperty("pane")
public final class ButtonList extends StackPane {
    private final ObjectProperty<List<ButtonItem>> items = new SimpleObjectProperty<>(List.of());
    private final List<String> buttonClass = new ArrayList<>();
    private final List<String> graphicClass = new ArrayList<>();
    private boolean tabStops = true;
    private @Nullable Pane pane;

    public ButtonList() {
        items.subscribe((was, now) -> refresh());
        // Filled only once it has a parent, by when FXML has set all its attributes, in whatever order.
        parentProperty().subscribe((was, now) -> refresh());
    }

    public ObjectProperty<List<ButtonItem>> itemsProperty() {
        return items;
    }

    public List<ButtonItem> getItems() {
        return items.get();
    }

    /** The style classes of each button. */
    public List<String> getButtonClass() {
        return buttonClass;
    }

    /** With any of these, each button has a region of these style classes as its graphic. */
    public List<String> getGraphicClass() {
        return graphicClass;
    }

    public boolean isTabStops() {
        return tabStops;
    }

    public void setTabStops(boolean reachable) {
        tabStops = reachable;
    }

    public @Nullable Pane getPane() {
        return pane;
    }

    public void setPane(Pane holder) {
        pane = holder;
        getChildren().setAll(holder);
    }

    private void refresh() {
        if (pane == null || getParent() == null) {
            return;
        }
        List<ButtonItem> shown = Objects.requireNonNullElse(getItems(), List.of());
        ObservableList<Node> buttons = pane.getChildren();
        for (int index = 0; index < shown.size(); index++) {
            ButtonItem item = shown.get(index);
            if (index == buttons.size()) {
                buttons.add(newButton(item));
            } else if (!canShow((Button) buttons.get(index), item)) {
                buttons.set(index, newButton(item));
            }
            var button = (StateButton) buttons.get(index);
            button.setId(item.id());
            button.setAccessibleText(item.spoken());
            button.stateProperty().set(item.state());
            button.setOnAction(event -> item.press());
        }
        buttons.remove(shown.size(), buttons.size());
    }

    // A button that stays keeps the focus, and one that changes its meaning must not.
    private static boolean canShow(Button button, ButtonItem item) {
        return button.getText().equals(item.label()) && button.isMouseTransparent() != item.isPressable();
    }

    private StateButton newButton(ButtonItem item) {
        var button = new StateButton();
        button.getStyleClass().addAll(buttonClass);
        button.setMnemonicParsing(false);
        button.setText(item.label());
        button.setMouseTransparent(!item.isPressable());
        button.setFocusTraversable(tabStops && item.isPressable());
        if (!graphicClass.isEmpty()) {
            button.setGraphic(Nodes.styled(new Region(), graphicClass.toArray(String[]::new)));
        }
        return button;
    }
}
