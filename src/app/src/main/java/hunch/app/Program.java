package hunch.app;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.messages.Messages;
import java.io.PrintWriter;
import java.io.Reader;
import java.time.Clock;
import java.util.List;
import javafx.application.Application;

/** Runs a command line, with the window at hand for the commands that want it. */
record Program(Messages messages, Clock clock, Reader in, PrintWriter out, PrintWriter err) {
    /** Returns the exit status. */
    int run(String... args) {
        return Cli.run(List.of(args), new Context(messages, clock, in, out, err, () -> window(args)));
    }

    private int window(String[] args) {
        try {
            Application.launch(HunchApplication.class, args);
            return Context.OK;
        } catch (UnsupportedOperationException noDisplay) {
            err.println(messages.text("cli.noDisplay"));
            return Context.FAILED;
        }
    }
}
