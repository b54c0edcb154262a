package hunch.app.cli;

import hunch.app.play.Launch;
import hunch.app.play.Request;
import hunch.app.text.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** A launch as the window still takes it. */
public record Invocation(Request request, Path dataFolder) {
    public static Optional<Invocation> parse(String[] args, Words words, Clock clock, PrintWriter out) {
        Launch launch = Cli.launch(List.of(args), clock);
        return Optional.of(new Invocation(Request.of(launch), launch.dataFolder()));
    }
}
