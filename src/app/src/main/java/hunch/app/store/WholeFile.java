package hunch.app.store;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file beside its place and then moves it there, so that a fault or a crash leaves the old one or the new. */
public final class WholeFile {
    private WholeFile() {}

    /** Writes UTF-8. */
    public static void replace(Path target, IOConsumer<Writer> content) throws IOException {
        build(target, draft -> {
            try (Writer out =
                    new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(draft), StandardCharsets.UTF_8))) {
                content.accept(out);
            }
        });
    }

    public static void build(Path target, IOConsumer<Path> maker) throws IOException {
        Path file = Files.exists(target) ? target.toRealPath() : target;
        // A move would go ahead over a read-only file, or over a device.
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling("hunch-" + UUID.randomUUID() + ".tmp");
        try {
            maker.accept(draft);
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
