package hunch.app.cli;

/** {@code hunch hide} by itself. Each game is a command below it. */
final class HideGroup extends Command {
    @Override
    String about() {
        return "cli.hide.about";
    }

    @Override
    int run(Context context) {
        throw new UsageException(context.messages().text("cli.hide.gameMissing"));
    }
}
