package hunch.app;

import hunch.app.cli.Invocation;
import hunch.app.cli.UsageException;
import hunch.app.console.ConsoleGames;
import hunch.app.console.Terminal;
import hunch.app.model.StorageProblem;
import hunch.app.play.Games;
import hunch.app.play.Journal;
import hunch.app.play.LetterFileException;
import hunch.app.play.LetterSupply;
import hunch.app.play.Request;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.app.store.HistoryCsv;
import hunch.app.store.OddsCsv;
import hunch.app.text.Words;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Tally;
import hunch.core.lotto.Ticket;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import javafx.application.Application;

/** Wires up and runs whatever the command line asks for. */
record Program(Words words, Clock clock, Reader in, PrintWriter out, PrintWriter err) {
    private static final int OK = 0;
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    /** Returns the exit status. */
    int run(String... args) {
        try {
            Optional<Invocation> invocation = Invocation.parse(args, words, clock, out);
            return invocation.isPresent() ? run(invocation.get(), args) : OK;
        } catch (UsageException refused) {
            return fail(BAD_USAGE, String.valueOf(refused.getMessage()));
        } catch (LetterFileException refused) {
            return fail(BAD_USAGE, words.problems().of(refused));
        } catch (IOException unwritable) {
            return fail(FAILED, words.text("cli.cannotWrite"));
        } finally {
            out.flush();
        }
    }

    private int run(Invocation invocation, String[] args) throws LetterFileException, IOException {
        return switch (invocation.request().command()) {
            case ODDS -> odds(invocation);
            case HISTORY -> history(invocation.dataFolder());
            default -> invocation.console() ? console(invocation) : window(args);
        };
    }

    private int window(String[] args) {
        try {
            HeadStart.begin(words);
            Application.launch(Hunch.class, args);
            return OK;
        } catch (UnsupportedOperationException noDisplay) {
            return fail(FAILED, words.text("cli.noDisplay"));
        }
    }

    private int console(Invocation invocation) throws LetterFileException {
        Request request = invocation.request();
        var letters = new LetterSupply(null);
        if (request.letters() != null) {
            letters.open(request.letters());
        }
        var journal =
                new Journal(new History(new DataFolder(invocation.dataFolder(), this::report), clock), Runnable::run);
        var games = new Games(request.newRandom(), request.seed() != null, clock, journal, false);
        new ConsoleGames(new Terminal(in, out, words), words, games, letters, invocation.review()).play(request);
        return OK;
    }

    private int odds(Invocation invocation) throws IOException {
        Lottery lottery = Objects.requireNonNullElse(invocation.request().lottery(), Lottery.CLASSIC);
        Tally tally = null;
        if (invocation.draws() != null) {
            RandomGenerator random = invocation.request().newRandom();
            tally = new Simulation(Ticket.quickPick(lottery, random), random.nextLong())
                    .play(Tally.empty(lottery), invocation.draws());
        }
        OddsCsv.write(lottery, tally, out);
        return written();
    }

    private int history(Path folder) throws IOException {
        var problems = new ArrayList<StorageProblem>();
        HistoryCsv.write(new History(new DataFolder(folder, problems::add), clock), out);
        problems.forEach(this::report);
        return problems.isEmpty() ? written() : FAILED;
    }

    private int written() {
        return out.checkError() ? fail(FAILED, words.text("cli.cannotWrite")) : OK;
    }

    private void report(StorageProblem problem) {
        err.println(words.problems().of(problem));
    }

    private int fail(int status, String message) {
        err.println(message);
        return status;
    }
}
