package hunch.app.cli;

import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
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
        var launch = new Launch(dataFolder(context.messages()), null, player.name(), null, null, FrontEnd::menu);
        var whole = new AtomicBoolean(true);
        AppServices services = AppServices.open(launch, context.clock(), Runnable::run, false, problem -> {
            if (problem.mayCostGames()) {
                whole.set(false);
            }
            context.report(problem);
        });
        // A lock may have hidden at first who the earliest player is. A read that fails from here on throws.
        services.players().roster().join();
        services.records().writeCsv(context.out()).join();
        services.close().join();
        // A program that reads the rows must be able to tell that some may be missing.
        return whole.get() ? context.written() : Context.FAILED;
    }
}
