package hunch.app.service.school;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The files that a choice of files and folders comes to, each with a name that says where to look for it. */
final class FileListing {
    private static final Set<String> LEFT_BY_WINDOWS = Set.of("desktop.ini", "Thumbs.db");

    private final int limit;
    private final SortedMap<Path, String> files = new TreeMap<>();

    FileListing(int limit) {
        this.limit = limit;
    }

    /** What cannot be listed, or holds nothing, is listed as itself, so that its reader has something to report. */
    void add(Path chosen) {
        Path root = chosen.toAbsolutePath().normalize();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Walk(root));
        } catch (IOException unreadable) {
            files.put(root, name(root));
        }
        if (files.tailMap(root).keySet().stream().noneMatch(file -> file.startsWith(root))) {
            files.put(root, name(root));
        }
    }

    boolean overflows() {
        return files.size() > limit;
    }

    SortedMap<Path, String> files() {
        return files;
    }

    static String name(Path chosen) {
        Path whole = chosen.toAbsolutePath().normalize();
        return Objects.requireNonNullElse(whole.getFileName(), whole).toString();
    }

    private final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;

        Walk(Path root) {
            this.root = root;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isClutter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            return list(file);
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException fault) {
            return fault instanceof FileSystemLoopException ? FileVisitResult.CONTINUE : list(file);
        }

        private FileVisitResult list(Path file) {
            if (!isClutter(file)) {
                files.put(
                        file,
                        Objects.requireNonNullElse(root.getParent(), root)
                                .relativize(file)
                                .toString());
            }
            return overflows() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }

        private boolean isClutter(Path path) {
            return !path.equals(root) && (name(path).startsWith(".") || LEFT_BY_WINDOWS.contains(name(path)));
        }
    }
}
