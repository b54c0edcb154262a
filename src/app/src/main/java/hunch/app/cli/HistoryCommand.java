package hunch.app.cli;

import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Mixin;

/** {@code hunch history}. */
final class HistoryCommand extends Command {
    @Mixin
    private final PlayerOption player = new PlayerOption();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    String about() {
        return "cli.about.history";
    }

    @Override
    int run(Context context) throws IOException {
        output.check(context.messages());
        var launch = new Launch(dataFolder(context.messages()), null, player.name(), null, null, FrontEnd::menu);
        var whole = new AtomicBoolean(true);
        AppServices services = AppServices.open(launch, context.clock().get(), Runnable::run, false, problem -> {
            if (problem.mayCostGames()) {
                whole.set(false);
            }
            context.report(problem);
        });
        // A lock may have hidden at first who the earliest player is. A read that fails from here on throws.
        services.players().roster().join();
        int status = output.write(services.records().table(), context);
        services.close().join();
        // A program that reads the rows must be able to tell that some may be missing.
        return whole.get() ? status : Context.FAILED;
    }
}
