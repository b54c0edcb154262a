package hunch.app.messages;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Text files that travel with the app. */
public final class BundledText {
    private BundledText() {}

    public static String version() {
        return text("/hunch/app/cli/version.txt").strip();
    }

    public static String text(String resource) {
        try (InputStream bytes = Objects.requireNonNull(BundledText.class.getResourceAsStream(resource))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }
}
