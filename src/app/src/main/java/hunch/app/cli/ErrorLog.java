package hunch.app.cli;

import hunch.app.messages.BundledText;
import hunch.app.messages.Messages;
import hunch.app.service.AppServices;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Logs unexpected failures in the data folder, and tells the player about the first. */
public final class ErrorLog implements Thread.UncaughtExceptionHandler {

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
        String heading = "Hunch " + BundledText.version() + " on Java " + Runtime.version() + ", "
                + System.getProperty("os.name");
        boolean written = AppServices.logFailure(folder, heading, failure);
        if (!told) {
            told = true;
            notice.accept(messages.get()
                    .text(written ? "cli.failure" : "cli.failureNotLogged", folder.resolve("errors-0.log")));
        }
    }
}
