package hunch.app.store;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a file beside its place and then moves it there, so that a fault or a crash leaves the old one or the new. */
public final class WholeFile {
    /** One try at a rename. */
    interface Rename {
        void run() throws IOException;
    }

    private static final Pattern TEMPORARY =
            Pattern.compile("hunch-(?:(\\d{1,18})-)?\\p{XDigit}{8}-[-\\p{XDigit}]{27}\\.tmp(-journal)?");
    private static final int RENAME_TRIES = 8;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(10);

    private WholeFile() {}

    /** Writes UTF-8. */
    public static void replace(Path target, IOConsumer<Writer> content) throws IOException {
        write(target, bytes -> {
            var out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
            content.accept(out);
            out.flush();
        });
    }

    /** The content goes first to a file that the system deletes even after a kill, since making it can take long. */
    public static void write(Path target, IOConsumer<OutputStream> content) throws IOException {
        Path file = writable(target);
        try (FileChannel spool = FileChannel.open(
                temporaryBeside(file),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            try (var out = new BufferedOutputStream(CloseShieldOutputStream.wrap(Channels.newOutputStream(spool)))) {
                content.accept(out);
            }
            build(file, file, temporary -> {
                try (OutputStream out = Files.newOutputStream(temporary)) {
                    Channels.newInputStream(spool.position(0)).transferTo(out);
                }
            });
        }
    }

    /** The maker is given an empty file, which is as private as the model if that exists. */
    static void build(Path target, Path model, IOConsumer<Path> maker) throws IOException {
        Path file = writable(target);
        Path temporary = temporaryBeside(file);
        deleteOrphans(temporary.getParent());
        temporary.toFile().deleteOnExit();
        try {
            FileAccess.createLike(temporary, model);
            maker.accept(temporary);
            try (FileChannel written = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            retry(() -> Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE), FIRST_PAUSE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** On Windows a virus scanner holds a new file for a moment. Each pause is twice the one before. */
    static void retry(Rename rename, Duration firstPause) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                rename.run();
                return;
            } catch (FileSystemException held) {
                if (tries == RENAME_TRIES || held instanceof NoSuchFileException) {
                    throw held;
                }
                LockSupport.parkNanos(firstPause.toNanos() << (tries - 1));
            }
        }
    }

    private static Path writable(Path target) throws IOException {
        Path file = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        // A move would go ahead over a read-only file, or over a device.
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new AccessDeniedException(file.toString());
        }
        return file;
    }

    /** A name for a temporary file, which the next save into its folder deletes if a kill has left it. */
    static Path temporaryBeside(Path file) {
        return file.resolveSibling("hunch-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
    }

    // A temporary file is named after its process, so the next save into that folder can tell one that a kill has left.
    private static void deleteOrphans(@Nullable Path folder) {
        File[] orphans = folder == null ? null : folder.toFile().listFiles((in, name) -> isOrphan(name));
        for (File temporary : orphans == null ? new File[0] : orphans) {
            if (temporary.isFile()) {
                FileUtils.deleteQuietly(temporary);
            }
        }
    }

    private static boolean isOrphan(String name) {
        Matcher temporary = TEMPORARY.matcher(name);
        return temporary.matches()
                && (temporary.group(1) == null
                        || ProcessHandle.of(Long.parseLong(temporary.group(1))).isEmpty());
    }
}
