package hunch.app.desktop.shell;

import hunch.app.desktop.widgets.Ui;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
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
        shell.dialog().subscribe(page -> {
            if (shown != null) {
                shown.close();
                owner.requestFocus();
            }
            shown = page.map(dialog -> show(dialog, shell)).orElse(null);
        });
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
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setTitle(page.model().title());
        stage.getIcons().setAll(owner.getIcons());
        stage.setResizable(false);
        stage.setScene(scene);
        stage.setOnCloseRequest(request -> shell.closeDialog());
        centre(stage, scene.getRoot());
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
