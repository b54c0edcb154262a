package hunch.app.desktop.widgets;

import hunch.app.desktop.base.Feedback;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The few bindings that most views need. */
public final class Ui {
    private Ui() {}

    public static void onAction(ButtonBase button, Runnable verb) {
        button.setOnAction(event -> verb.run());
    }

    public static void show(boolean shown, Node... nodes) {
        for (Node node : nodes) {
            node.setVisible(shown);
            node.setManaged(shown);
        }
    }

    public static void showWhile(ObservableValue<Boolean> shown, Node... nodes) {
        shown.subscribe(now -> show(now, nodes));
    }

    public static void setState(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Turns on the pseudo-class of this constant, such as :too-low, and turns off those of the others. */
    public static void setState(Node node, Enum<?> state) {
        for (Enum<?> other : state.getDeclaringClass().getEnumConstants()) {
            setState(node, other.name().toLowerCase(Locale.ROOT).replace('_', '-'), other.equals(state));
        }
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Focuses the node that the FXML marks with the style class "autofocus", as soon as it is in a scene. */
    public static void focusFirstChoice(Parent content) {
        content.lookupAll(".autofocus").stream()
                .filter(Node::isVisible)
                .findFirst()
                .ifPresent(node -> {
                    if (node.getScene() != null) {
                        node.requestFocus();
                    } else {
                        node.sceneProperty().subscribe(scene -> node.requestFocus());
                    }
                });
    }

    public static void bind(Label label, Feedback feedback) {
        feedback.line().subscribe(line -> {
            label.setText(line.text());
            setState(label, "problem", line.isProblem());
        });
    }

    /** As above, and a refusal shakes the entry and returns the focus to it. */
    public static void bind(Label label, Feedback feedback, TextField entry, Motion motion) {
        bind(label, feedback);
        feedback.line().subscribe(line -> {
            setState(entry, "problem", line.isProblem());
            entry.setAccessibleHelp(line.text());
            if (line.isProblem()) {
                entry.requestFocus();
                motion.play(
                        0,
                        350,
                        time -> entry.setTranslateX(entry.getHeight() / 5 * (1 - time) * Math.sin(time * 6 * Math.PI)));
            }
        });
    }

    /** Fills a row of segments of which exactly one is always chosen. */
    public static <T> void bind(
            SegmentedButton segments, List<T> choices, Function<T, String> label, Property<T> chosen) {
        for (T choice : choices) {
            var button = new ToggleButton(label.apply(choice));
            button.setMinWidth(Region.USE_PREF_SIZE);
            segments.getButtons().add(button);
        }
        ObjectProperty<T> shown = new SimpleObjectProperty<>();
        // Bound weakly, through a copy that the segments keep alive, since the property may outlive them.
        segments.setUserData(shown);
        shown.bindBidirectional(chosen);
        shown.subscribe(
                choice -> segments.getButtons().get(choices.indexOf(choice)).setSelected(true));
        for (int index = 0; index < choices.size(); index++) {
            T choice = choices.get(index);
            ToggleButton button = segments.getButtons().get(index);
            button.selectedProperty().subscribe((was, selected) -> {
                if (selected) {
                    shown.set(choice);
                }
            });
            onAction(button, () -> button.setSelected(true));
        }
        segments.setFocusTraversable(false);
    }

    public static Button twoLineButton(String first, String second, Runnable verb) {
        var button = new Button("", twoLines(first, second));
        button.getStyleClass().setAll("list-item");
        button.setAccessibleText(first + ", " + second);
        onAction(button, verb);
        return button;
    }

    public static VBox twoLines(String first, String second) {
        return new VBox(styled(new Label(first), "strong"), styled(new Label(second), "comment"));
    }

    /** Sets up a scrolling list, whose rows come into view as the keyboard reaches them. */
    public static void scrollRows(ScrollPane scroller, Pane rows) {
        // JavaFX keeps a cached picture until memory runs short, even after its screen has gone.
        scroller.skinProperty()
                .subscribe((was, skin) -> scroller.lookup(".viewport").setCache(false));
        rows.addEventFilter(KeyEvent.KEY_RELEASED, key -> {
            List<Node> all = rows.getChildren();
            all.stream()
                    .filter(Node::isFocusWithin)
                    .forEach(row -> scroller.setVvalue(all.indexOf(row) / Math.max(1.0, all.size() - 1)));
        });
    }
}
