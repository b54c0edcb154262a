package hunch.app.ui.shell;

import hunch.app.model.Theme;
import hunch.app.ui.control.Nodes;
import hunch.app.ui.screen.settings.TextSize;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The theme and the font size. Everything is sized in em, so that this one size scales the whole window. */
final class Theming {
    // The room that every screen is laid out for.
    static final double EMS_ACROSS = 57;
    static final double EMS_DOWN = 41;
    private static final double SMALLEST_FONT = 10;

    private final Scene scene;
    private final ObservableValue<Boolean> dark;
    private final ObservableValue<String> fontSize;

    Theming(Scene scene, ObservableValue<Theme> theme, ObservableValue<TextSize> size) {
        this.scene = scene;
        ObservableValue<ColorScheme> system = Platform.getPreferences().colorSchemeProperty();
        dark = Bindings.createBooleanBinding(() -> isDark(theme.getValue(), system.getValue()), theme, system);
        fontSize = Bindings.createStringBinding(
                () -> fontFor(size.getValue()), scene.widthProperty(), scene.heightProperty(), size);
        dark.subscribe((was, now) -> colour(scene.getRoot()));
        fontSize.subscribe((was, now) -> scene.getRoot().setStyle(now));
    }

    /** Before the first control is made, which would load Modena. */
    static void replaceModena() {
        Application.setUserAgentStylesheet(Nodes.sheet("defaults"));
    }

    static void loadFonts() {
        // The package keeps them as plain files: JavaFX copies any other font to the temporary folder first.
        String folder = System.getProperty("hunch.fonts");
        for (String face : List.of("Regular", "Bold")) {
            String file = "Inter-" + face + ".otf";
            Font.loadFont(
                    folder != null ? Path.of(folder, file).toUri().toString() : resource("/fonts/" + file),
                    SMALLEST_FONT);
        }
    }

    /** Gives the scene its root last, so that it is styled once. */
    void show(Parent root) {
        colour(root);
        root.setStyle(fontSize.getValue());
        scene.setRoot(root);
    }

    private void colour(Parent root) {
        String theme = dark.getValue() ? "dark" : "light";
        root.getStyleClass().removeAll("dark", "light");
        root.getStyleClass().add(theme);
        scene.getStylesheets()
                .setAll(Stream.of(theme, "base", "controls", "entries")
                        .map(Nodes::sheet)
                        .toList());
    }

    // In half pixels, so that dragging the window's edge does not restyle it on every step.
    private String fontFor(TextSize size) {
        double fitting = Math.min(scene.getWidth() / EMS_ACROSS, scene.getHeight() / EMS_DOWN);
        return "-fx-font-size: " + Math.floor(2 * Math.max(SMALLEST_FONT, size.within(fitting))) / 2 + "px";
    }

    private static boolean isDark(Theme theme, ColorScheme system) {
        return theme == Theme.SYSTEM ? system == ColorScheme.DARK : theme == Theme.DARK;
    }

    private static String resource(String path) {
        return Objects.requireNonNull(Theming.class.getResource(path)).toExternalForm();
    }
}
