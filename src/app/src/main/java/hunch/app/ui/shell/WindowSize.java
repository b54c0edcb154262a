package hunch.app.ui.shell;

import hunch.app.model.Setting;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.screen.settings.TextSize;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Keeps the window within the screen's usable area, remembers its size, and makes room for a chosen text size. */
final class WindowSize {
    private static final Setting<Integer> WIDTH = Setting.count("windowWidth", 970);
    private static final Setting<Integer> HEIGHT = Setting.count("windowHeight", 700);
    private static final Setting<Boolean> MAXIMISED = Setting.flag("windowMaximised", false);
    private static final Setting<Boolean> FULL_SCREEN = Setting.flag("fullScreen", false);
    private static final Dimension2D SMALLEST = new Dimension2D(640, 480);
    // A window's frame is not known until it shows.
    private static final Dimension2D FRAME = new Dimension2D(8, 40);

    private WindowSize() {}

    static Scene scene(Stage stage, Preferences preferences, ObservableValue<TextSize> textSize) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        Dimension2D size = fit(preferences.get(WIDTH), preferences.get(HEIGHT), room);
        Point2D corner = corner(size, room);
        stage.setX(corner.getX());
        stage.setY(corner.getY());
        var scene = new Scene(new Group(), size.getWidth(), size.getHeight());
        stage.setMinWidth(Math.min(SMALLEST.getWidth(), size.getWidth()));
        stage.setMinHeight(Math.min(SMALLEST.getHeight(), size.getHeight()));
        stage.setMaximized(preferences.get(MAXIMISED));
        stage.setFullScreen(preferences.get(FULL_SCREEN));
        textSize.subscribe((was, now) -> makeRoom(stage, now));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, hiding -> {
            preferences.set(FULL_SCREEN, stage.isFullScreen());
            preferences.set(MAXIMISED, stage.isMaximized());
            if (!fillsTheScreen(stage)) {
                preferences.set(WIDTH, (int) scene.getWidth());
                preferences.set(HEIGHT, (int) scene.getHeight());
            }
        });
        return scene;
    }

    /** The size of a scene that is as near to this one as the screen allows. */
    static Dimension2D fit(double width, double height, Rectangle2D room) {
        return new Dimension2D(
                Math.min(Math.max(width, SMALLEST.getWidth()), room.getWidth() - FRAME.getWidth()),
                Math.min(Math.max(height, SMALLEST.getHeight()), room.getHeight() - FRAME.getHeight()));
    }

    /** A little above the middle. JavaFX would centre the scene without its frame, and push a tall one off the screen. */
    static Point2D corner(Dimension2D scene, Rectangle2D room) {
        return new Point2D(
                room.getMinX() + Math.floor((room.getWidth() - FRAME.getWidth() - scene.getWidth()) / 2),
                room.getMinY() + Math.floor((room.getHeight() - FRAME.getHeight() - scene.getHeight()) / 3));
    }

    private static void makeRoom(Stage stage, TextSize text) {
        if (!fillsTheScreen(stage)) {
            Scene scene = stage.getScene();
            Dimension2D size = fit(
                    Math.max(text.pixels(), TextSize.NORMAL.pixels()) * Theming.EMS_ACROSS,
                    Math.max(text.pixels(), TextSize.NORMAL.pixels()) * Theming.EMS_DOWN,
                    Screen.getPrimary().getVisualBounds());
            stage.setWidth(stage.getWidth() - scene.getWidth() + size.getWidth());
            stage.setHeight(stage.getHeight() - scene.getHeight() + size.getHeight());
            stage.centerOnScreen();
        }
    }

    private static boolean fillsTheScreen(Stage stage) {
        return stage.isMaximized() || stage.isFullScreen();
    }
}
