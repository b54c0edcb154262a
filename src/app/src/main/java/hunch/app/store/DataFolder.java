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

    void create() throws IOException {
        Files.createDirectories(path);
    }

    /** Moves a damaged file to a name that is still free. */
    void setAside(Path file) throws IOException {
        int copy = 1;
        while (Files.exists(damagedName(file, copy))) {
            copy++;
        }
        report(StorageProblem.Kind.SET_ASIDE, Files.move(file, damagedName(file, copy)));
    }

    void reportNotSaving() {
        report(StorageProblem.Kind.NOT_SAVING, path);
    }

    void reportNewer(Path file) {
        report(StorageProblem.Kind.NEWER, file);
    }

    private void report(StorageProblem.Kind kind, Path file) {
        var problem = new StorageProblem(kind, file);
        if (reported.add(problem)) {
            listener.accept(problem);
        }
    }

    private static Path damagedName(Path file, int copy) {
        return file.resolveSibling(file.getFileName() + ".damaged-" + copy);
    }
}
