package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.service.AppServices;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Java decodes arguments and folder names by the locale, and leaves a stand-in for each character that it lacks. */
final class SystemText {
    private static final char UNDECODED = '\uFFFD';

    private SystemText() {}

    static void requireDecoded(String text, Messages messages) {
        if (text.indexOf(UNDECODED) >= 0) {
            throw undecoded(text, messages);
        }
    }

    /** The chosen folder, or else the platform's. Never one whose name was mangled, which would be a stray new one. */
    static Path dataFolder(@Nullable Path chosen, Messages messages) {
        try {
            return requireWhole(chosen == null ? AppServices.standardFolder() : chosen, messages);
        } catch (InvalidPathException unmappable) {
            throw undecoded(unmappable.getInput(), messages);
        }
    }

    /** Checks the working folder too, if the path is relative to it. */
    static Path requireWhole(Path path, Messages messages) {
        String whole = path.toAbsolutePath().toString();
        if (whole.indexOf('?') >= 0 && isAscii() && !Files.exists(path)) {
            throw undecoded(whole, messages);
        }
        return path;
    }

    private static boolean isAscii() {
        return StandardCharsets.US_ASCII.aliases().contains(System.getProperty("native.encoding"));
    }

    private static UsageException undecoded(String text, Messages messages) {
        return new UsageException(messages.text("cli.badLocale", text.replace(UNDECODED, '?')));
    }
}
