package hunch.app.desktop.shell;

import hunch.app.desktop.controls.Fxml;
import hunch.app.desktop.controls.Motion;
import hunch.app.desktop.controls.Ui;
import hunch.app.model.Stored;
import java.util.Optional;
import java.util.ResourceBundle;
import javafx.beans.NamedArg;
import javafx.scene.AccessibleRole;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Shows whichever page is on one layer of the window. */
public final class PageHost extends StackPane {
    private final Page.Layer layer;
    private final PageFocus focus;

    public PageHost(
            @NamedArg("router") Router router,
            @NamedArg("layer") Page.Layer layer,
            @NamedArg("resources") ResourceBundle resources) {
        this.layer = layer;
        focus = new PageFocus(
                this,
                layer != Page.Layer.SCREEN,
                () -> router.front().filter(page -> page.layer() == layer).isPresent());
        Ui.styled(this, Stored.name(layer) + "-host");
        if (layer != Page.Layer.SCREEN) {
            setAccessibleRole(AccessibleRole.DIALOG);
        }
        router.on(layer)
                .when(sceneProperty().map(scene -> true).orElse(false))
                .subscribe(page -> show(page, resources));
    }

    private void show(Optional<Page> page, ResourceBundle resources) {
        if (getChildren().isEmpty()) {
            focus.note();
        }
        Ui.show(page.isPresent() || layer == Page.Layer.SCREEN, this);
        getChildren().clear();
        page.ifPresentOrElse(shown -> add(shown, resources), focus::giveBack);
    }

    private void add(Page page, ResourceBundle resources) {
        Parent content = Fxml.load(page.name(), page.model(), resources);
        Motion.install(content);
        if (layer == Page.Layer.SHEET && content instanceof Region sheet) {
            sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        }
        setUserData(page.name());
        setAccessibleText(page.model().getTitle());
        getChildren().add(content);
        focus.take();
    }
}
