package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Language;
import hunch.app.model.Setting;
import hunch.app.model.StoredNames;
import hunch.app.model.Theme;
import hunch.app.testing.Fixtures;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.settings.TextSize;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Audits the screens of one area in both themes: in each language on the smallest screen, there with large text, and on
 * a large one. With
 * -Dscreenshots=FOLDER it also saves a picture of each, and -Dwindow=de-792 (or large) keeps to one window.
 */
public abstract class LookTestBase extends WindowTestBase {
    private final Set<String> faults = new LinkedHashSet<>();
    private String window;

    /** Brings up each state that is worth a {@link #look}. It runs in every language, so it finds nothing by text. */
    protected abstract void visit();

    // 792x560 is what is left of 800x600 inside a window's frame.
    static Stream<Arguments> windows() {
        String only = System.getProperty("window", "");
        var windows = new ArrayList<Arguments>();
        Language.all().forEach(spoken -> windows.add(Arguments.of(spoken, 792, 560, TextSize.NORMAL)));
        windows.add(Arguments.of(new Language("de"), 792, 560, TextSize.LARGE));
        windows.add(Arguments.of(Language.EN, 1920, 1080, TextSize.NORMAL));
        return windows.stream()
                .filter(window -> name((Language) window.get()[0], (int) window.get()[1], (TextSize) window.get()[3])
                        .contains(only));
    }

    private static String name(Language spoken, int width, TextSize size) {
        return (size == TextSize.LARGE ? "large" : spoken.id()) + "-" + width;
    }

    @ParameterizedTest
    @MethodSource("windows")
    final void nothingIsCutOffOverlappingOrFaint(Language spoken, int width, int height, TextSize size) {
        window = name(spoken, width, size);
        launch("--language", spoken.id(), "--seed", "1");
        fx(() -> {
            shell.settings().of(TextSize.SETTING).setValue(size);
            stage.setMinWidth(0);
            stage.setX(0);
            stage.setY(0);
            stage.setMinHeight(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        await(() -> stage.getScene().getWidth() == width);

        visit();

        assertThat(faults).isEmpty();
    }

    protected final void look(String name, Route route) {
        look(name, () -> shell.router().go(route));
    }

    /** Arranges a state on the JavaFX thread, and audits it. */
    protected final void look(String name, Runnable arrange) {
        fx(arrange);
        Property<Theme> theme = get(() -> shell.settings().of(Setting.THEME));
        // Starting with the theme in use saves restyling the window twice.
        for (Theme next :
                theme.getValue() == Theme.DARK ? List.of(Theme.DARK, Theme.LIGHT) : List.of(Theme.LIGHT, Theme.DARK)) {
            fx(() -> theme.setValue(next));
            settle();
            fx(() -> {
                LayoutAudit.of(stage.getScene()).forEach(fault -> faults.add(name + ": " + fault));
                save("%s-%s-%s.png".formatted(window, name, StoredNames.name(next)));
            });
        }
    }

    private void save(String name) {
        String screenshots = System.getProperty("screenshots");
        if (screenshots != null) {
            WritableImage shot = stage.getScene().snapshot(null);
            var image = new BufferedImage((int) shot.getWidth(), (int) shot.getHeight(), BufferedImage.TYPE_INT_ARGB);
            int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
            shot.getPixelReader()
                    .getPixels(
                            0,
                            0,
                            image.getWidth(),
                            image.getHeight(),
                            PixelFormat.getIntArgbInstance(),
                            pixels,
                            0,
                            image.getWidth());
            Assertions.assertDoesNotThrow(() -> ImageIO.write(
                    image,
                    "png",
                    Files.createDirectories(Fixtures.PROJECT.resolve(screenshots))
                            .resolve(name)
                            .toFile()));
        }
    }
}
