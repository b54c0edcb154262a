package hunch.app.cli;

import hunch.app.play.Request;
import hunch.app.store.DataFolder;
import hunch.app.text.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A command line, read and checked. */
public record Invocation(
        Request request,
        boolean console,
        boolean review,
        @Nullable Path dataDir,
        @Nullable Integer draws) {
    /** Returns nothing if the arguments only asked for help or the version, which is then printed. */
    public static Optional<Invocation> parse(String[] args, Words words, Clock clock, PrintWriter out)
            throws UsageException {
        // With no arguments picocli stays unloaded, which the first frame gains from.
        return args.length == 0
                ? Optional.of(new Invocation(Request.HOME, false, false, null, null))
                : Grammar.parse(args, words, LocalDate.now(clock), out);
    }

    public Path dataFolder() {
        return dataDir != null
                ? dataDir
                : DataFolder.standard(
                        System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
    }
}
