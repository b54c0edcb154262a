package hunch.app.cli;

import hunch.app.play.FrontEnd;
import hunch.app.play.Launch;
import hunch.app.play.Play;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Mixin;

/** {@code hunch history}. */
final class HistoryCommand extends Command {
    @Mixin
    private final PlayerOption player = new PlayerOption();

    @Override
    String about() {
        return "cli.about.history";
    }

    @Override
    int run(Context context) {
        var launch = new Launch(dataFolder(context.words()), null, player.name(), null, null, FrontEnd::menu);
        var whole = new AtomicBoolean(true);
        Play play = Play.open(launch, context.clock(), Runnable::run, false, problem -> {
            if (problem.mayCostGames()) {
                whole.set(false);
            }
            context.report(problem);
        });
        // A lock may have hidden at first who the earliest player is. A read that fails from here on throws.
        play.players().roster().join();
        play.records().writeCsv(context.out()).join();
        play.close().join();
        // A program that reads the rows must be able to tell that some may be missing.
        return whole.get() ? context.written() : Context.FAILED;
    }
}
