package hunch.app.ui.control;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javafx.scene.text.Font;

/** Loads the typefaces that Hunch bundles. */
public final class Fonts {
    private Fonts() {}

    /** Takes the name of a file in fonts/. */
    public static void load(String file) {
        // The package keeps them as plain files too: JavaFX copies a stream to the temporary folder, which may be
        // missing.
        String folder = System.getProperty("hunch.fonts");
        if (folder == null || Font.loadFont(address(folder, file), 0) == null) {
            try (InputStream font = Fonts.class.getResourceAsStream("/fonts/" + file)) {
                Font.loadFont(font, 0);
            } catch (IOException brokenInstall) {
                throw new UncheckedIOException(brokenInstall);
            }
        }
    }

    // JavaFX does not decode %20 in a file's address, and so no address can hold a # either.
    static String address(String folder, String file) {
        return "file://" + new File(folder, file).toURI().getPath();
    }
}
