package hunch.app.desktop.shell;

import hunch.app.desktop.base.Services;
import hunch.app.play.Request;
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
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window: its size, icon and shortcuts, and the dialogs over it. */
public final class MainWindow {
    private static final int MIN_WIDTH = 800;
    private static final int MIN_HEIGHT = 600;
    private static final int WIDTH = 960;
    private static final int HEIGHT = 690;
    private static final int TITLE_BAR_ALLOWANCE = 40;

    private final Stage stage;
    private final ShellViewModel shell;

    /** The ticker gives nanoseconds, and tells a double click from two clicks. */
    public MainWindow(Stage stage, Services services, Request request, LongSupplier ticker) {
        this.stage = stage;
        shell = new ShellViewModel(services);
        shell.launch(request);
        var fonts = CompletableFuture.runAsync(Look::loadFonts);
        var loader = new PageLoader(services);
        Parent frame = loader.load("shell", new ShellView(shell, loader));
        fonts.join();
        Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
        var scene = new Scene(
                new Group(),
                Math.min(WIDTH, room.getWidth()),
                Math.min(HEIGHT, room.getHeight() - TITLE_BAR_ALLOWANCE));
        var look = new Look(scene, services.preferences().theme());
        var guard = new InputGuard(ticker);
        look.dress(scene, frame, stage.showingProperty());
        guard.watch(scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::shortcut);

        stage.setScene(scene);
        stage.titleProperty().bind(shell.windowTitle());
        stage.getIcons().add(new Image(Objects.requireNonNull(MainWindow.class.getResourceAsStream("icon.png"))));
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(Math.min(MIN_HEIGHT, room.getHeight()));
        stage.setFullScreenExitHint("");
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, hiding -> shell.close());
        new Dialogs(stage, loader, look, guard).follow(shell);
    }

    public ShellViewModel shell() {
        return shell;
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
            case F1 -> shell.help();
            case F11 -> stage.setFullScreen(!stage.isFullScreen());
            case ESCAPE -> shell.notices().dismiss();
            case HOME -> runIf(key.isAltDown(), key, shell::home);
            case D -> runIf(command, key, shell::challenge);
            case COMMA -> runIf(command, key, shell::settings);
            case Q -> runIf(command, key, shell::quit);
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
