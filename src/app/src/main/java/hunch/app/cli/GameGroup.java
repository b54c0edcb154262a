package hunch.app.cli;

/** A command such as {@code hunch assign}, which has each game as a command below it, and is refused without one. */
final class GameGroup extends Command {
    private final String aboutKey;
    private final String gameMissingKey;

    GameGroup(String aboutKey, String gameMissingKey) {
        this.aboutKey = aboutKey;
        this.gameMissingKey = gameMissingKey;
    }

    @Override
    String about() {
        return aboutKey;
    }

    @Override
    int run(Context context) {
        throw new UsageException(context.messages().text(gameMissingKey));
    }
}
