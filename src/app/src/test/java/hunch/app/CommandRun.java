package hunch.app;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What one run of the program printed, and its exit status. */
record CommandRun(int status, List<String> out, List<String> err) {
    /** Lines of input are separated by bars. */
    static CommandRun of(Path folder, String input, String... args) {
        return of(folder, Locale.US, new StringReader(input.replace('|', '\n')), args);
    }

    static CommandRun of(Path folder, Locale locale, Reader input, String... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        var context = new Context(
                new Messages(locale),
                () -> Fixtures.noonOn(Fixtures.TODAY),
                input,
                new PrintWriter(out),
                new PrintWriter(err),
                launch -> false);
        int status = Cli.run(
                Stream.concat(Stream.of("--data-dir", folder.toString()), Stream.of(args))
                        .toList(),
                context);
        return new CommandRun(
                status, out.toString().lines().toList(), err.toString().lines().toList());
    }

    String lastLine() {
        return out.get(out.size() - 1);
    }
}
