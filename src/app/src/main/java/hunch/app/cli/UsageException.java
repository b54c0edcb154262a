package hunch.app.cli;

/** A command line that cannot be run, with the reason in the player's words. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
