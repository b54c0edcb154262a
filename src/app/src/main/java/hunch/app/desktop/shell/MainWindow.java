package hunch.app.desktop.shell;

import hunch.app.desktop.controls.Fxml;
import hunch.app.desktop.controls.Motion;
import hunch.app.model.Setting;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window: its size, icon and shortcuts. */
public final class MainWindow {
    private static final int MIN_WIDTH = 800;
    private static final int MIN_HEIGHT = 600;
    private static final int WIDTH = 960;
    private static final int HEIGHT = 690;
    private static final int TITLE_BAR_ALLOWANCE = 40;

    private final Stage stage;
    private final ShellViewModel frame;

    /** The ticker gives nanoseconds, and tells a double click from two clicks. */
    public MainWindow(Stage stage, Shell shell, LongSupplier ticker) {
        this.stage = stage;
        frame = shell.frame();
        var fonts = CompletableFuture.runAsync(Look::loadFonts);
        Parent root = Fxml.load("shell", frame, shell.words().bundle());
        fonts.join();
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        var scene = new Scene(
                new Group(),
                Math.min(WIDTH, room.getWidth()),
                Math.min(HEIGHT, room.getHeight() - TITLE_BAR_ALLOWANCE));
        new Look(scene, shell.settings().of(Setting.THEME)).dress(scene, root);
        shell.settings().of(Setting.REDUCED_MOTION).subscribe(reduced -> Motion.reduce(scene, reduced));
        var guard = new InputGuard(ticker);
        Router router = shell.router();
        guard.watch(
                scene,
                () -> router.front()
                        .filter(page -> page.layer() == Page.Layer.DOCK)
                        .isPresent());
        router.on(Page.Layer.DOCK).subscribe(page -> page.ifPresent(result -> guard.holdBriefly()));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::shortcut);

        stage.setScene(scene);
        stage.titleProperty().bind(frame.windowTitle());
        stage.getIcons().add(new Image(Objects.requireNonNull(MainWindow.class.getResourceAsStream("icon.png"))));
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(Math.min(MIN_HEIGHT, room.getHeight()));
        stage.setFullScreenExitHint("");
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, hiding -> router.close());
    }

    /** Shows the window, and says when its first frame has been drawn. */
    public void show(Runnable afterFirstFrame) {
        Scene scene = stage.getScene();
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(() -> {
                    // A snapshot queues behind that frame, so it returns when the renderer has finished.
                    new Group().snapshot(null, null);
                    afterFirstFrame.run();
                });
            }
        });
        stage.show();
    }

    private void shortcut(KeyEvent key) {
        boolean command = key.isShortcutDown() && !key.isAltDown();
        switch (key.getCode()) {
            case F1 -> frame.help();
            case F11 -> stage.setFullScreen(!stage.isFullScreen());
            case ESCAPE -> frame.escape();
            case LEFT -> runIf(key.isAltDown(), key, frame::back);
            case HOME -> runIf(key.isAltDown(), key, frame::home);
            case D -> runIf(command, key, frame::challenge);
            case COMMA -> runIf(command, key, frame::settings);
            case Q -> runIf(command, key, frame::quit);
            default -> {}
        }
    }

    private static void runIf(boolean modifierHeld, KeyEvent key, Runnable verb) {
        if (modifierHeld) {
            verb.run();
            key.consume();
        }
    }
}
