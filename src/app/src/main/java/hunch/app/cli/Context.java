package hunch.app.cli;

import hunch.app.console.Terminal;
import hunch.app.messages.Messages;
import hunch.app.model.StorageProblem;
import hunch.app.service.AppServices;
import hunch.app.service.launch.Launch;
import java.io.PrintWriter;
import java.io.Reader;
import java.time.Clock;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What a command runs in.
 *
 * @param clock is made only on demand, since the window need not wait for the time zones to load
 * @param window opens the window, and returns when it has closed, or false if there is no display
 */
public record Context(
        Messages messages,
        Supplier<Clock> clock,
        Reader in,
        PrintWriter out,
        PrintWriter err,
        Predicate<Launch> window) {
    /** The exit status of a command that did its job. */
    public static final int OK = 0;

    /** The exit status when the machine, not the command line, is at fault. */
    public static final int FAILED = 1;

    /** The exit status of a refused command line. */
    public static final int BAD_USAGE = 2;

    Context withMessages(Messages chosen) {
        return new Context(chosen, clock, in, out, err, window);
    }

    /** Opens the data folder for the terminal: work runs at once, and trouble goes to standard error. */
    AppServices open(Launch launch) {
        return AppServices.open(launch, clock.get(), Runnable::run, false, this::report);
    }

    Terminal terminal() {
        return new Terminal(in, out, messages);
    }

    /** The status of a command whose whole job was to print. */
    int written() {
        return out.checkError() ? fail(FAILED, messages.text("cli.cannotWrite")) : OK;
    }

    void report(StorageProblem problem) {
        err.println(messages.problems().of(problem));
    }

    void reportSkipped(List<String> entries) {
        messages.problems().skipped(entries).ifPresent(err::println);
    }

    int fail(int status, String message) {
        err.println(message);
        return status;
    }
}
