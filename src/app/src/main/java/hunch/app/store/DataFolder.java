package hunch.app.store;

import hunch.app.model.StorageProblem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder that holds Hunch's files. Trouble with any of them is reported through it. */
public final class DataFolder {
    interface Exclusive {
        void run() throws IOException, SQLException;
    }

    private static final Pattern SET_ASIDE = Pattern.compile("(history\\.db|settings\\.properties)\\.damaged-\\d+");

    private final Path path;
    private final Consumer<StorageProblem> listener;
    private final Set<StorageProblem> reported = ConcurrentHashMap.newKeySet();
    private volatile boolean seen;

    public DataFolder(Path path, Consumer<StorageProblem> listener) {
        this.path = path.toAbsolutePath();
        this.listener = listener;
        this.seen = Files.isDirectory(path);
    }

    /** The platform's place for a user's application data. */
    public static Path standard(String osName, Map<String, String> environment, Path home) {
        if (osName.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Hunch");
        }
        boolean windows = osName.startsWith("Windows");
        Path chosen = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", ""));
        Path base = chosen.isAbsolute() ? chosen : home.resolve(windows ? "AppData/Roaming" : ".local/share");
        return base.resolve(windows ? "Hunch" : "hunch");
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    boolean exists() {
        boolean exists = Files.isDirectory(path);
        if (exists) {
            seen = true;
        }
        return exists;
    }

    /** Whether it was there earlier in this launch, and has been moved or deleted since. */
    boolean isGone() {
        return !exists() && seen;
    }

    /** A folder that is gone is not made anew, which would split the results between two. */
    public void create() throws IOException {
        if (isGone()) {
            throw new NoSuchFileException(path.toString());
        }
        FileAccess.createPrivateFolder(path);
        seen = true;
    }

    /** Runs work that only one copy of Hunch may do at a time. */
    void runExclusively(Exclusive work) throws IOException, SQLException {
        // A file lock keeps out other processes only.
        synchronized (DataFolder.class) {
            try (FileChannel lock =
                    FileChannel.open(resolve("repair.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                work.run();
            }
        }
    }

    /** The originals of damaged files. */
    List<Path> setAsideFiles() {
        String[] names =
                path.toFile().list((folder, name) -> SET_ASIDE.matcher(name).matches());
        return names == null ? List.of() : Stream.of(names).map(path::resolve).toList();
    }

    void deleteSetAsideFiles() {
        for (Path file : setAsideFiles()) {
            try {
                Files.deleteIfExists(file);
            } catch (IOException undeletable) {
                reportNotSaving();
            }
        }
    }

    /** A name for a damaged file that is still free. */
    Path asideName(Path file) {
        int copy = 1;
        while (Files.exists(damagedName(file, copy))) {
            copy++;
        }
        return damagedName(file, copy);
    }

    void log(String heading, Throwable failure) {
        ErrorFile.append(path, heading, failure);
    }

    void reportNotSaving() {
        report(new StorageProblem(StorageProblem.Kind.NOT_SAVING, path));
    }

    /** Passes each problem on once. */
    void report(StorageProblem problem) {
        if (reported.add(problem)) {
            listener.accept(problem);
        }
    }

    private static Path damagedName(Path file, int copy) {
        return file.resolveSibling(file.getFileName() + ".damaged-" + copy);
    }
}
