package hunch.app.ui.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard's focus on one layer of the window. It starts at the style class "autofocus", or where it last was on a
 * page with the class "remembers-focus". A sheet holds it, and a screen takes it back when what had it has gone.
 */
final class PageFocus {
    private final Parent host;
    private final boolean holds;
    private final BooleanSupplier inFront;
    private final Map<Object, String> lastIdByPage = new HashMap<>();
    private @Nullable Node before;

    PageFocus(Parent host, boolean holds, BooleanSupplier inFront) {
        this.host = host;
        this.holds = holds;
        this.inFront = () -> host.getScene() != null && inFront.getAsBoolean();
        host.sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(this::moved);
        host.sceneProperty().subscribe((was, now) -> Platform.runLater(this::take));
    }

    /** Remembers which node has the focus, to give it back later. */
    void remember() {
        before = host.getScene() == null ? null : host.getScene().getFocusOwner();
    }

    void giveBack() {
        if (before != null && before.getScene() != null) {
            before.requestFocus();
        }
        before = null;
    }

    void take() {
        if (inFront.getAsBoolean()) {
            // Until then, a control has no skin and so nothing in it to focus.
            host.applyCss();
            Stream<Node> last = Stream.ofNullable(lastIdByPage.get(host.getUserData()))
                    .flatMap(id -> Stream.ofNullable(host.lookup("#" + id)));
            List<Node> all = stops(host).toList();
            Stream.concat(last, host.lookupAll(".autofocus").stream())
                    .flatMap(PageFocus::stops)
                    .filter(all::contains)
                    .findFirst()
                    .orElse(all.isEmpty() ? host : all.get(0))
                    .requestFocus();
        }
    }

    private void moved(@Nullable Node was, @Nullable Node now) {
        if (now != null && isInside(now)) {
            if (now.getId() != null && host.lookup(".remembers-focus") != null) {
                lastIdByPage.put(host.getUserData(), now.getId());
            }
        } else if (holds || (was != null && (was.getScene() == null || !was.isVisible()))) {
            Platform.runLater(() -> fetchBack(was));
        }
    }

    // Tab and the arrows may leave a sheet at either end, and then come back in at the other.
    private void fetchBack(@Nullable Node was) {
        if (inFront.getAsBoolean() && !isInside(host.getScene().getFocusOwner())) {
            List<Node> all = stops(host).toList();
            if (was != null && all.contains(was)) {
                all.get(all.indexOf(was) == 0 ? all.size() - 1 : 0).requestFocus();
            } else {
                take();
            }
        }
    }

    private boolean isInside(@Nullable Node node) {
        return node != null && (node.equals(host) || isInside(node.getParent()));
    }

    private static Stream<Node> stops(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        Stream<Node> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(PageFocus::stops)
                : Stream.empty();
        return node.isFocusTraversable() ? Stream.concat(Stream.of(node), inside) : inside;
    }
}
