package hunch.app.service;

import hunch.app.store.ErrorFile;
import java.nio.file.Path;

/** Gives the front ends the data folder's log. It needs no open services, since opening them may be what failed. */
public final class FailureLog {
    private FailureLog() {}

    /** Returns false if the log cannot be written. */
    public static boolean append(Path folder, String heading, Throwable failure) {
        return ErrorFile.append(folder, heading, failure);
    }
}
