package hunch.app.desktop.shell;

import hunch.app.desktop.widgets.Ui;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Shows the shell's dialog in a modal window. Never with showAndWait, which cannot be called from an animation. */
final class Dialogs {
    private final Stage owner;
    private final PageLoader loader;
    private final Look look;
    private final InputGuard guard;
    private @Nullable Stage shown;

    Dialogs(Stage owner, PageLoader loader, Look look, InputGuard guard) {
        this.owner = owner;
        this.loader = loader;
        this.look = look;
        this.guard = guard;
    }

    void follow(ShellViewModel shell) {
        Stream.of(MouseEvent.MOUSE_PRESSED, KeyEvent.KEY_PRESSED, KeyEvent.KEY_TYPED)
                .forEach(type -> owner.addEventFilter(type, this::redirectToDialog));
        shell.dialog().subscribe(page -> {
            if (shown != null) {
                shown.close();
                owner.requestFocus();
            }
            shown = page.map(dialog -> show(dialog, shell)).orElse(null);
        });
    }

    private void redirectToDialog(Event input) {
        if (shown != null) {
            input.consume();
            shown.requestFocus();
        }
    }

    private Stage show(Page page, ShellViewModel shell) {
        var scene = new Scene(new Group());
        look.dress(scene, loader.load(page), page.model().isOpen());
        guard.watch(scene);
        if (page.screen() == Screen.RESULT || page.screen() == Screen.SCORE) {
            guard.holdBriefly();
        }
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !key.isConsumed()) {
                key.consume();
                shell.closeDialog();
            } else if (key.getCode() == KeyCode.Q && key.isShortcutDown() && !key.isAltDown()) {
                shell.quit();
            }
        });

        var stage = new Stage();
        stage.initOwner(owner);
        // On Linux a modal dialog shrinks an owner that fills the screen. There, redirectToDialog does the same job.
        stage.initModality(owner.isFullScreen() || owner.isMaximized() ? Modality.NONE : Modality.WINDOW_MODAL);
        stage.setTitle(page.model().title());
        stage.getIcons().setAll(owner.getIcons());
        stage.setResizable(false);
        stage.setScene(scene);
        stage.setOnCloseRequest(request -> shell.closeDialog());
        scene.getRoot().styleProperty().subscribe((was, fontSize) -> stage.sizeToScene());
        centre(stage, scene.getRoot());
        // GTK sometimes moves a launch's first dialog to the screen's corner, as it learns the size of the frame.
        stage.yProperty().subscribe((was, now) -> {
            if (stage.getX() <= 1 && now.doubleValue() <= 1) {
                Platform.runLater(() -> centre(stage, scene.getRoot()));
            }
        });
        Ui.focusFirstChoice(scene.getRoot());
        stage.show();
        return stage;
    }

    // Measured before it shows, so that it does not jump into place.
    private void centre(Stage stage, Parent content) {
        content.applyCss();
        double width = content.prefWidth(-1);
        stage.setX(owner.getX() + (owner.getWidth() - width) / 2);
        stage.setY(owner.getY() + Math.max(0, owner.getScene().getHeight() - content.prefHeight(width)) / 2);
    }
}
