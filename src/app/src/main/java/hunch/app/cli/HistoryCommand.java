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
            whole.set(false);
            context.report(problem);
        });
        play.records().writeCsv(context.out()).join();
        play.close().join();
        // After any problem rows may be missing, which a program that reads them must be able to tell.
        return whole.get() ? context.written() : Context.FAILED;
    }
}
