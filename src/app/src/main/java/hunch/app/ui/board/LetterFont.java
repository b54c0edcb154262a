package hunch.app.ui.board;

import java.nio.file.Path;
import java.util.Objects;
import javafx.scene.text.Font;

/** Letter's typeface, whose serifs tell l from I. It is loaded with the first board of letters, not at start-up. */
final class LetterFont {
    private static final String FILE = "RobotoSlab-Bold.otf";

    static {
        Font.loadFont(address(), 0);
    }

    private LetterFont() {}

    /** The first call initialises this class, which loads the font once. */
    static void load() {}

    // The installer keeps it as a plain file, as it does Inter.
    private static String address() {
        String folder = System.getProperty("hunch.fonts");
        return folder != null
                ? Path.of(folder, FILE).toUri().toString()
                : Objects.requireNonNull(LetterFont.class.getResource("/fonts/" + FILE))
                        .toExternalForm();
    }
}
