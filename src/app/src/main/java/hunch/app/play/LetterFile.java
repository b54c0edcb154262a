package hunch.app.play;

import hunch.core.guess.LetterList;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads letter lists from disk. */
final class LetterFile {
    private static final int MAX_BYTES = 1024 * 1024;

    private LetterFile() {}

    static LetterList builtIn() {
        try (InputStream bytes = Objects.requireNonNull(LetterFile.class.getResourceAsStream("/letterList.txt"))) {
            return parse(bytes);
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    static LetterList read(Path file) throws LetterFileException {
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                throw new LetterFileException(LetterFileException.Fault.FOLDER, file, null);
            }
            // A pipe or a device could keep the reader waiting for ever.
            if (!attributes.isRegularFile()) {
                throw new LetterFileException(LetterFileException.Fault.UNREADABLE, file, null);
            }
            if (attributes.size() > MAX_BYTES) {
                throw new LetterFileException(LetterFileException.Fault.TOO_LARGE, file, null);
            }
            try (InputStream bytes = Files.newInputStream(file)) {
                return parse(bytes);
            }
        } catch (NoSuchFileException missing) {
            throw new LetterFileException(LetterFileException.Fault.MISSING, file, missing);
        } catch (IOException unreadable) {
            throw new LetterFileException(LetterFileException.Fault.UNREADABLE, file, unreadable);
        } catch (RefusedException refused) {
            throw new LetterFileException(LetterFileException.Fault.CONTENT, file, refused);
        }
    }

    // Despite its name, this reader takes any text as UTF-8, or as its byte-order mark says.
    private static LetterList parse(InputStream bytes) throws IOException {
        return LetterList.parse(
                IOUtils.toString(XmlStreamReader.builder().setInputStream(bytes).get()));
    }
}
