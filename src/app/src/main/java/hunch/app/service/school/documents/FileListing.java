package hunch.app.service.school.documents;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a choice of files and folders comes to, each with a name that says where to look for it. */
public final class FileListing {
    private static final Set<String> LEFT_BY_SYSTEMS = Set.of("desktop.ini", "Thumbs.db", "__MACOSX");

    private record Found(Path path, String name) {}

    private final SortedMap<Path, String> files = new TreeMap<>();
    // Folders that link to each other can be reached in exponentially many ways, so each is opened only once.
    private final Set<Path> opened = new HashSet<>();

    private @Nullable String overflowedAt;

    /** Searches folders all the way down, until there are too many files. Blocks. */
    public FileListing(List<Path> chosen) {
        for (Path path : chosen) {
            add(path);
            if (overflows()) {
                overflowedAt = name(path);
                break;
            }
        }
    }

    /** The name of the choice that brought the files past the limit, if one did. */
    public Optional<String> overflowedAt() {
        return Optional.ofNullable(overflowedAt);
    }

    // What cannot be listed, or holds nothing, is listed as itself, so that its reader has something to report.
    private void add(Path chosen) {
        var root = new Found(chosen.toAbsolutePath().normalize(), name(chosen));
        int before = files.size();
        var waiting = new ArrayDeque<>(List.of(root));
        boolean seenBefore = false;
        while (!waiting.isEmpty() && !overflows()) {
            Found next = waiting.remove();
            boolean isNew = visit(next, waiting);
            seenBefore |= !isNew && next.equals(root);
        }
        if (files.size() == before && !seenBefore) {
            files.putIfAbsent(root.path(), root.name());
        }
    }

    private boolean overflows() {
        return files.size() > ReadLimits.MAX_FILES;
    }

    public SortedMap<Path, String> files() {
        return files;
    }

    /** Whether this file is listed, under whichever name. */
    public boolean contains(Path file) {
        return files.keySet().stream().anyMatch(listed -> isSame(listed, file));
    }

    public void leaveOut(Path file) {
        files.keySet().removeIf(listed -> isSame(listed, file));
    }

    public static String name(Path chosen) {
        Path whole = chosen.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(whole.getFileName(), whole).toString();
    }

    /** Whether this is the name of a hidden file, or of the lock that Office keeps beside an open one. */
    static boolean isClutter(String name) {
        return (name.startsWith(".") && !name.matches("\\.+"))
                || name.startsWith("~$")
                || LEFT_BY_SYSTEMS.contains(name);
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    private boolean visit(Found found, Queue<Found> waiting) {
        try {
            if (Files.isDirectory(found.path())) {
                Path folder = found.path().toRealPath();
                boolean isNew = opened.add(folder);
                if (isNew) {
                    waiting.addAll(children(folder, found.name()));
                }
                return isNew;
            }
        } catch (IOException | UncheckedIOException unreadable) {
            // It is listed like a file.
        }
        return files.putIfAbsent(found.path(), found.name()) == null;
    }

    private static List<Found> children(Path folder, String folderName) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !isClutter(name(child)))
                    .sorted()
                    .map(child -> new Found(child, folderName + File.separator + name(child)))
                    .toList();
        }
    }
}
