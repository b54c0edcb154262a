package hunch.app.ui.shell;

import hunch.app.messages.Messages;
import hunch.app.model.Setting;
import hunch.app.ui.control.Fxml;
import hunch.app.ui.control.Motion;
import hunch.app.ui.mvvm.LiveSettings;
import hunch.app.ui.screen.settings.TextSize;
import java.io.File;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window: its frame in the language of the moment, its shortcuts, and what is dropped on it. */
public final class MainWindow {
    private final Stage stage;

    private ShellViewModel frame;

    /** The ticker gives nanoseconds, and tells a double click from two clicks. */
    public MainWindow(Stage stage, Shell shell, LongSupplier ticker) {
        this.stage = stage;

        var fonts = CompletableFuture.runAsync(Theming::loadFonts);
        var icon = fonts.thenApply(
                loaded -> new Image(Objects.requireNonNull(MainWindow.class.getResourceAsStream("icon.png"))));
        Theming.replaceModena();
        frame = shell.frame();
        Parent root = load(shell.messages().getValue());
        fonts.join();

        LiveSettings settings = shell.settings();
        Scene scene = WindowSize.scene(stage, shell.services().preferences(), settings.of(TextSize.SETTING));
        var theming = new Theming(scene, settings.of(Setting.THEME), settings.of(TextSize.SETTING));
        theming.show(root);
        shell.messages().subscribe((was, messages) -> {
            frame = shell.frame();
            theming.show(load(messages));
        });
        settings.of(Setting.REDUCED_MOTION).subscribe(reduced -> Motion.reduce(scene, reduced));
        IconTips.watch(scene);
        listen(scene, shell.router(), ticker);

        stage.setScene(scene);
        stage.getIcons().add(icon.join());
        stage.setFullScreenExitHint("");
        // Escape is for sheets. Full screen is left as it is entered, by its button or F11.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDING, hiding -> shell.router().close());
        stage.setOnCloseRequest(request -> {
            request.consume();
            shell.router().leave(stage::close);
        });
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

    private Parent load(Messages messages) {
        stage.titleProperty().bind(frame.windowTitle());
        return Fxml.load("shell/shell", frame, messages.bundle());
    }

    private void listen(Scene scene, Router router, LongSupplier ticker) {
        var clicks = new ClickGuard(scene, ticker);
        var keys = new KeyGuard(
                scene,
                ticker,
                () -> router.front()
                        .filter(page -> page.layer() == Page.Layer.DOCK)
                        .isPresent());
        for (Page.Layer layer : Page.Layer.values()) {
            router.on(layer).subscribe((was, now) -> clicks.pageChanged());
        }
        router.on(Page.Layer.DOCK)
                .subscribe(page -> page.ifPresent(result -> {
                    clicks.holdBriefly();
                    keys.holdBriefly();
                }));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::shortcut);
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            frame.drop(drop.getDragboard().getFiles().stream().map(File::toPath).toList());
            drop.setDropCompleted(true);
        });
    }

    // Each has a button too: under some keyboard layouts a letter has no key code.
    private void shortcut(KeyEvent key) {
        if (key.isConsumed()) {
            return;
        }
        boolean command = key.isShortcutDown() && !key.isAltDown();
        switch (key.getCode()) {
            case F1 -> frame.help();
            case F11 -> frame.toggleFullScreen();
            case ESCAPE -> runIf(true, key, frame::escape);
            case LEFT -> runIf(key.isAltDown() && !isEditing(), key, frame::back);
            case HOME -> runIf(key.isAltDown(), key, frame::home);
            case D -> runIf(command, key, frame::challenge);
            case COMMA -> runIf(command, key, frame::settings);
            case Q -> runIf(command, key, frame::quit);
            default -> {}
        }
    }

    // There Alt+Left means "previous word" on a Mac, and going back would lose what was typed.
    private boolean isEditing() {
        return stage.getScene().getFocusOwner() instanceof TextInputControl field
                && (!field.getText().isEmpty()
                        || frame.getRouter().on(Page.Layer.SHEET).getValue().isPresent());
    }

    private static void runIf(boolean meant, KeyEvent key, Runnable action) {
        if (meant) {
            action.run();
            key.consume();
        }
    }
}
