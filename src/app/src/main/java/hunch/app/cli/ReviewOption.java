package hunch.app.cli;

import picocli.CommandLine.Option;

/** Asks the terminal for the coach's review after each round. */
final class ReviewOption {
    @Option(names = "--review", arity = "0", descriptionKey = "cli.flag.review", order = 51)
    private boolean wanted;

    boolean wanted() {
        return wanted;
    }
}
