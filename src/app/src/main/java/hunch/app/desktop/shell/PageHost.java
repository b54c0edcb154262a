package hunch.app.desktop.shell;

import hunch.app.desktop.controls.Fxml;
import hunch.app.desktop.controls.Motion;
import hunch.app.desktop.controls.Ui;
import hunch.app.model.Stored;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows whichever page is on one layer of the window, and gives it the focus. A sheet holds it, and a page with
 * the style class "remembers-focus" gets it back where it was. */
public final class PageHost extends StackPane {
    private final Router router;
    private final Page.Layer layer;
    private final Map<Object, String> lastFocused = new HashMap<>();
    private @Nullable Node focusBefore;

    public PageHost(
            @NamedArg("router") Router router,
            @NamedArg("layer") Page.Layer layer,
            @NamedArg("resources") ResourceBundle resources) {
        this.router = router;
        this.layer = layer;
        Ui.styled(this, Stored.name(layer) + "-host");
        ObservableValue<Boolean> inScene = sceneProperty().map(scene -> true).orElse(false);
        router.on(layer).when(inScene).subscribe(page -> show(page, resources));
        if (layer != Page.Layer.SCREEN) {
            setAccessibleRole(AccessibleRole.DIALOG);
        }
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(this::holdFocus);
        inScene.subscribe((was, now) -> Platform.runLater(this::takeFocus));
    }

    private void show(Optional<Page> page, ResourceBundle resources) {
        if (getChildren().isEmpty() && getScene() != null) {
            focusBefore = getScene().getFocusOwner();
        }
        Ui.show(page.isPresent() || layer == Page.Layer.SCREEN, this);
        getChildren().clear();
        if (page.isPresent()) {
            Parent content = Fxml.load(page.get().name(), page.get().model(), resources);
            Motion.install(content);
            setUserData(page.get().name());
            if (layer == Page.Layer.SHEET && content instanceof Region sheet) {
                sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
            }
            setAccessibleText(page.get().model().getTitle());
            getChildren().add(content);
            takeFocus();
        } else {
            returnFocus();
        }
    }

    private void returnFocus() {
        if (focusBefore != null && focusBefore.getScene() != null) {
            focusBefore.requestFocus();
        }
        focusBefore = null;
    }

    private void takeFocus() {
        if (isInFront()) {
            // Until then, a control has no skin and so nothing in it to focus.
            applyCss();
            Stream.concat(
                            Stream.ofNullable(lastFocused.get(getUserData()))
                                    .map(id -> lookup("#" + id))
                                    .filter(Objects::nonNull),
                            lookupAll(".autofocus").stream())
                    .flatMap(PageHost::stops)
                    .filter(this::isOnShow)
                    .findFirst()
                    .or(() -> stops(this).findFirst())
                    .orElse(this)
                    .requestFocus();
        }
    }

    // Tab and the arrows may leave a sheet at either end, and then come back in at the other.
    // A screen takes the focus back only when what had it has gone.
    private void holdFocus(@Nullable Node was, @Nullable Node now) {
        if (now != null && now.getId() != null && holds(now) && lookup(".remembers-focus") != null) {
            lastFocused.put(getUserData(), now.getId());
        }
        boolean mayLeave = layer == Page.Layer.SCREEN && (was == null || (was.getScene() != null && was.isVisible()));
        if (isInFront() && !holds(now) && !mayLeave) {
            Platform.runLater(() -> {
                if (isInFront() && !isFocusWithin()) {
                    List<Node> stops = stops(this).toList();
                    if (was != null && stops.contains(was)) {
                        stops.get(stops.indexOf(was) == 0 ? stops.size() - 1 : 0)
                                .requestFocus();
                    } else {
                        takeFocus();
                    }
                }
            });
        }
    }

    private boolean isInFront() {
        return getScene() != null
                && router.front().filter(page -> page.layer() == layer).isPresent();
    }

    private boolean holds(@Nullable Node node) {
        return node != null && (node.equals(this) || holds(node.getParent()));
    }

    private boolean isOnShow(Node node) {
        return node.equals(this) || (node.isVisible() && isOnShow(node.getParent()));
    }

    private static Stream<Node> stops(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        Stream<Node> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(PageHost::stops)
                : Stream.empty();
        return node.isFocusTraversable() ? Stream.concat(Stream.of(node), inside) : inside;
    }
}
