package hunch.app.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;

/** Writes bytes as {@link WholeFile} writes text. */
public final class BinaryFile {
    private BinaryFile() {}

    public static void replace(Path target, IOConsumer<OutputStream> content) throws IOException {
        WholeFile.build(target, draft -> {
            try (OutputStream out = Files.newOutputStream(draft)) {
                content.accept(out);
            }
        });
    }
}
