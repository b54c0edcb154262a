package hunch.app.cli;

import hunch.app.play.Play;
import hunch.app.text.Words;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Java decodes arguments and folder names by the locale, and leaves a stand-in for each character that it lacks. */
final class SystemText {
    private static final char UNDECODED = '\uFFFD';

    private SystemText() {}

    static void requireDecoded(String text, Words words) {
        if (text.indexOf(UNDECODED) >= 0) {
            throw undecoded(text, words);
        }
    }

    /** The chosen folder, or else the platform's. Never one whose name was mangled, which would be a stray new one. */
    static Path dataFolder(@Nullable Path chosen, Words words) {
        try {
            return requireWhole(chosen == null ? Play.standardFolder() : chosen, words);
        } catch (InvalidPathException unmappable) {
            throw undecoded(unmappable.getInput(), words);
        }
    }

    /** Checks the working folder too, if the path is relative to it. */
    static Path requireWhole(Path path, Words words) {
        String whole = path.toAbsolutePath().toString();
        if (whole.indexOf('?') >= 0 && isAscii() && !Files.exists(path)) {
            throw undecoded(whole, words);
        }
        return path;
    }

    private static boolean isAscii() {
        return StandardCharsets.US_ASCII.aliases().contains(System.getProperty("native.encoding"));
    }

    private static UsageException undecoded(String text, Words words) {
        return new UsageException(words.text("cli.badLocale", text.replace(UNDECODED, '?')));
    }
}
