package hunch.app.cli;

/** {@code hunch assign} by itself. Each game is a command below it. */
final class AssignGroup extends Command {
    @Override
    String about() {
        return "school.about.assign";
    }

    @Override
    int run(Context context) {
        throw new UsageException(context.messages().text("cli.gameMissing"));
    }
}
