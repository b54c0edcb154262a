package hunch.app.desktop.shell;

import hunch.app.model.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The theme and the font size. Everything is sized in em, so that this one size scales the whole window. */
final class Look {
    // The room that every screen is laid out for.
    private static final double EMS_ACROSS = 57;
    private static final double EMS_DOWN = 41;
    private static final double SMALLEST_FONT = 10;

    private final ObservableValue<Boolean> dark;
    private final ObservableValue<String> fontSize;

    Look(Scene main, ObservableValue<Theme> theme) {
        ObservableValue<ColorScheme> system = Platform.getPreferences().colorSchemeProperty();
        dark = Bindings.createBooleanBinding(() -> isDark(theme.getValue(), system.getValue()), theme, system);
        // In half pixels, so that dragging the window's edge does not restyle it on every step.
        fontSize = Bindings.createStringBinding(
                () -> "-fx-font-size: %spx"
                        .formatted(Math.floor(2
                                        * Math.max(
                                                SMALLEST_FONT,
                                                Math.min(main.getWidth() / EMS_ACROSS, main.getHeight() / EMS_DOWN)))
                                / 2),
                main.widthProperty(),
                main.heightProperty());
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
    void dress(Scene scene, Parent root) {
        dark.subscribe(now -> {
            root.getStyleClass().removeAll("dark", "light");
            root.getStyleClass().add(now ? "dark" : "light");
            scene.getStylesheets()
                    .setAll(Stream.of(now ? "dark" : "light", "base", "controls", "entries")
                            .map(Look::sheet)
                            .toList());
        });
        fontSize.subscribe(root::setStyle);
        scene.setRoot(root);
    }

    private static boolean isDark(Theme theme, ColorScheme system) {
        return theme == Theme.SYSTEM ? system == ColorScheme.DARK : theme == Theme.DARK;
    }

    private static String sheet(String name) {
        return resource("/css/" + name + ".css");
    }

    private static String resource(String path) {
        return Objects.requireNonNull(Look.class.getResource(path)).toExternalForm();
    }
}
