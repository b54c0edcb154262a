package hunch.app;

import hunch.app.cli.Cli;
import hunch.app.cli.Context;
import hunch.app.text.Words;
import java.io.PrintWriter;
import java.io.Reader;
import java.time.Clock;
import java.util.List;
import javafx.application.Application;

/** Runs a command line, with the window at hand for the commands that want it. */
record Program(Words words, Clock clock, Reader in, PrintWriter out, PrintWriter err) {
    /** Returns the exit status. */
    int run(String... args) {
        return Cli.run(List.of(args), new Context(words, clock, in, out, err, () -> window(args)));
    }

    private int window(String[] args) {
        try {
            HeadStart.begin(words);
            Application.launch(Hunch.class, args);
            return Context.OK;
        } catch (UnsupportedOperationException noDisplay) {
            err.println(words.text("cli.noDisplay"));
            return Context.FAILED;
        }
    }
}
