package hunch.app.store;

import hunch.app.model.StorageProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Where Hunch keeps its files, and the one place that reports trouble with them. */
public final class DataFolder {
    private final Path path;
    private final Consumer<StorageProblem> listener;
    private final Set<StorageProblem> reported = ConcurrentHashMap.newKeySet();

    public DataFolder(Path path, Consumer<StorageProblem> listener) {
        this.path = path.toAbsolutePath();
        this.listener = listener;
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

    Path resolve(String name) {
        return path.resolve(name);
    }

    boolean exists() {
        return Files.isDirectory(path);
    }

    void create() throws IOException {
        Files.createDirectories(path);
    }

    /** A name for a damaged file that is still free. */
    Path asideName(Path file) {
        int copy = 1;
        while (Files.exists(damagedName(file, copy))) {
            copy++;
        }
        return damagedName(file, copy);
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
