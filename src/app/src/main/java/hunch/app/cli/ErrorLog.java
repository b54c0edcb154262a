package hunch.app.cli;

import hunch.app.messages.BundledText;
import hunch.app.messages.Messages;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.ConsoleHandler;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

/** Writes unexpected failures to a small rotating log in the data folder, and tells the player about the first. */
public final class ErrorLog implements Thread.UncaughtExceptionHandler {
    private static final int BYTES_A_FILE = 100_000;
    private static final int FILES = 2;

    private final Path folder;
    private final Supplier<Messages> messages;
    private final Consumer<String> notice;
    private boolean told;

    /** The notice is given on the thread that failed. Nothing is created before then. */
    public ErrorLog(Path folder, Supplier<Messages> messages, Consumer<String> notice) {
        this.folder = folder.toAbsolutePath();
        this.messages = messages;
        this.notice = notice;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        var entry = new LogRecord(
                Level.SEVERE,
                "Hunch " + BundledText.version() + " on Java " + Runtime.version() + ", "
                        + System.getProperty("os.name"));
        entry.setSourceClassName(thread.getName());
        entry.setThrown(failure);
        boolean written = write(entry);
        if (!told) {
            told = true;
            notice.accept(messages.get()
                    .text(written ? "cli.failure" : "cli.failureNotLogged", folder.resolve("errors-0.log")));
        }
    }

    // Closed again at once, so that it leaves no lock file and other copies of Hunch can write to it too.
    private boolean write(LogRecord entry) {
        try {
            Files.createDirectories(folder);
            var file =
                    new FileHandler(folder.toString().replace("%", "%%") + "/errors-%g.log", BYTES_A_FILE, FILES, true);
            file.setEncoding(StandardCharsets.UTF_8.name());
            file.setFormatter(new SimpleFormatter());
            file.publish(entry);
            file.close();
            return true;
        } catch (IOException unwritable) {
            new ConsoleHandler().publish(entry);
            return false;
        }
    }
}
