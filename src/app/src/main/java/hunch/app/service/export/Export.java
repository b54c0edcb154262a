package hunch.app.service.export;

import hunch.app.store.WholeFile;
import java.io.IOException;
import java.nio.file.Path;

/** Saves text to a file that the player chose. */
public final class Export {
    /** What goes into the file. */
    public interface Content {
        void write(Appendable out) throws IOException;
    }

    private Export() {}

    /** Replaces the target only when all of the content is written, in UTF-8. Blocks. */
    public static void write(Path target, Content content) throws IOException {
        WholeFile.replace(target, content::write);
    }
}
