package hunch.app.ui.shell;

import hunch.app.model.Theme;
import hunch.app.ui.control.Fonts;
import hunch.app.ui.control.Nodes;
import hunch.app.ui.screen.settings.TextSize;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;

/** The theme and the font size. Everything is sized in em, so that this one size scales the whole window. */
final class Theming {
    // The room that every screen is laid out for.
    static final double EMS_ACROSS = 57;
    static final double EMS_DOWN = 41;

    private final Scene scene;
    private final ObservableValue<Boolean> dark;
    private final ObservableValue<Double> fontSize;
    private final ObservableValue<Boolean> compact;

    Theming(Scene scene, ObservableValue<Theme> theme, ObservableValue<TextSize> size) {
        this.scene = scene;
        ObservableValue<ColorScheme> system = Platform.getPreferences().colorSchemeProperty();
        dark = Bindings.createBooleanBinding(() -> isDark(theme.getValue(), system.getValue()), theme, system);
        fontSize = Bindings.createObjectBinding(
                () -> size.getValue().within(fitting()), scene.widthProperty(), scene.heightProperty(), size);
        compact = Bindings.createBooleanBinding(
                () -> fontSize.getValue() > fitting(), fontSize, scene.widthProperty(), scene.heightProperty());
        scene.getProperties().put(Theming.class, this);
        compact.subscribe((was, now) -> size(scene.getRoot()));
        dark.subscribe((was, now) -> colour(scene.getRoot()));
        fontSize.subscribe((was, now) -> size(scene.getRoot()));
    }

    /** Before the first control is made, which would load Modena. */
    static void replaceModena() {
        Application.setUserAgentStylesheet(Nodes.sheet("defaults"));
    }

    /** Whether the text is so large that the window has less room than screens are laid out for. */
    static ObservableValue<Boolean> compact(Scene scene) {
        return ((Theming) Objects.requireNonNull(scene.getProperties().get(Theming.class))).compact;
    }

    static void loadFonts() {
        Fonts.load("Inter-Regular.otf");
        Fonts.load("Inter-Bold.otf");
    }

    /** Gives the scene its root last, so that it is styled once. */
    void show(Parent root) {
        colour(root);
        size(root);
        scene.setRoot(root);
    }

    private void colour(Parent root) {
        root.getStyleClass().removeAll("dark", "light");
        root.getStyleClass().add(dark.getValue() ? "dark" : "light");
        String colours = dark.getValue() ? Nodes.sheet("dark") : Nodes.sheet("light");
        scene.getStylesheets().setAll(colours, Nodes.sheet("base"), Nodes.sheet("controls"), Nodes.sheet("entries"));
    }

    private void size(Parent root) {
        root.setStyle("-fx-font-size: " + fontSize.getValue() + "px");
        Nodes.setState(root, "compact", compact.getValue());
    }

    private double fitting() {
        return Math.min(scene.getWidth() / EMS_ACROSS, scene.getHeight() / EMS_DOWN);
    }

    private static boolean isDark(Theme theme, ColorScheme system) {
        return theme == Theme.SYSTEM ? system == ColorScheme.DARK : theme == Theme.DARK;
    }
}
