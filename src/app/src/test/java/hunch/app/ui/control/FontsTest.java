package hunch.app.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.WindowTestBase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.text.Font;
import org.junit.jupiter.api.Test;

class FontsTest extends WindowTestBase {
    @Test
    void aFontLoadsFromAFolderWithASpaceInItsName() throws IOException {
        Path installed = Files.createDirectory(folder.resolve("Program Files"));
        try (InputStream font = Fonts.class.getResourceAsStream("/fonts/RobotoSlab-Bold.otf")) {
            Files.copy(font, installed.resolve("slab.otf"));
        }
        launch();
        assertThat(Font.loadFont(Fonts.address(installed.toString(), "slab.otf"), 0)
                        .getFamily())
                .isEqualTo("Roboto Slab");
        // The usual, escaped address is the one that fails.
        assertThat(Font.loadFont(installed.resolve("slab.otf").toUri().toString(), 0))
                .isNull();
    }
}
