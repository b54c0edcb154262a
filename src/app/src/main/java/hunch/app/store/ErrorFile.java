package hunch.app.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.logging.ConsoleHandler;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

/** A small rotating log of failures in the data folder. */
public final class ErrorFile {
    private static final int BYTES_A_FILE = 100_000;
    private static final int FILES = 2;

    private ErrorFile() {}

    /** Returns false if the log cannot be written. The entry then goes to standard error. */
    public static synchronized boolean append(Path folder, String heading, Throwable failure) {
        var entry = new LogRecord(Level.SEVERE, heading);
        entry.setSourceClassName(Thread.currentThread().getName());
        entry.setThrown(failure);
        try {
            FileAccess.createPrivateFolder(folder);
            var file =
                    new FileHandler(folder.toString().replace("%", "%%") + "/errors-%g.log", BYTES_A_FILE, FILES, true);
            file.setEncoding(StandardCharsets.UTF_8.name());
            file.setFormatter(new SimpleFormatter());
            file.publish(entry);
            // Closed at once, so that it leaves no lock file and other copies of Hunch can write to it too.
            file.close();
            return true;
        } catch (IOException unwritable) {
            new ConsoleHandler().publish(entry);
            return false;
        }
    }
}
