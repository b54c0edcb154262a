package hunch.app.ui.shell;

import hunch.app.model.StoredNames;
import hunch.app.ui.control.Fxml;
import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows whichever page is on one layer of the window. */
public final class PageHost extends StackPane {
    private final Page.Layer layer;
    private final PageFocus focus;
    private final Group sheetKeeper = new Group();
    private final ObservableValue<Boolean> compact =
            sceneProperty().flatMap(Theming::compact).orElse(false);
    private @Nullable Parent content;

    public PageHost(
            @NamedArg("router") Router router,
            @NamedArg("layer") Page.Layer layer,
            @NamedArg("resources") ResourceBundle resources) {
        this.layer = layer;
        focus = new PageFocus(
                this,
                layer != Page.Layer.SCREEN,
                () -> router.front().filter(page -> page.layer() == layer).isPresent());
        getChildren().add(sheetKeeper);
        Nodes.styled(this, StoredNames.name(layer) + "-host");
        if (layer != Page.Layer.SCREEN) {
            setAccessibleRole(AccessibleRole.DIALOG);
        }
        compact.subscribe((was, now) -> arrange());
        router.on(layer)
                .when(sceneProperty().map(scene -> true).orElse(false))
                .subscribe(page -> show(page, resources));
    }

    private void show(Optional<Page> page, ResourceBundle resources) {
        if (getChildren().size() < 2) {
            focus.remember();
        }
        keepStyleSheets();
        Nodes.show(page.isPresent() || layer == Page.Layer.SCREEN, this);
        content = null;
        arrange();
        page.ifPresentOrElse(shown -> add(shown, resources), focus::giveBack);
    }

    // JavaFX forgets a style sheet when its last user leaves, reads it again for the next, and leaks a little each
    // time.
    private void keepStyleSheets() {
        List<String> kept = sheetKeeper.getStylesheets();
        List<String> fresh =
                sheetsIn(this).distinct().filter(sheet -> !kept.contains(sheet)).toList();
        if (kept.addAll(fresh)) {
            sheetKeeper.applyCss();
        }
    }

    private static Stream<String> sheetsIn(Node node) {
        return node instanceof Parent parent
                ? Stream.concat(
                        parent.getStylesheets().stream(),
                        parent.getChildrenUnmodifiable().stream().flatMap(PageHost::sheetsIn))
                : Stream.empty();
    }

    private void add(Page page, ResourceBundle resources) {
        content = Fxml.load(page.view(), page.model(), resources);
        Motion.install(content);
        if (layer == Page.Layer.SHEET && content instanceof Region sheet) {
            sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        }
        setUserData(page.name());
        setAccessibleText(page.model().getTitle());
        arrange();
        focus.take();
    }

    private void arrange() {
        getChildren().removeIf(child -> !child.equals(sheetKeeper));
        if (content != null) {
            getChildren().add(compact.getValue() && layer != Page.Layer.DOCK ? ScrollingPage.around(content) : content);
        }
    }
}
