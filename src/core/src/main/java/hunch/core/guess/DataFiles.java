package hunch.core.guess;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** The core's only input: its own data. The web page has a class in its place. */
public final class DataFiles {
    private static final int BUFFER = 1 << 16;

    private DataFiles() {}

    /** The dictionary as it is stored, gzipped. */
    public static byte[] packedDictionary() {
        try (InputStream bytes = open("english.gz")) {
            return bytes.readAllBytes();
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    static byte[] dictionary() {
        try (InputStream bytes = new GZIPInputStream(open("english.gz"), BUFFER)) {
            return bytes.readAllBytes();
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    public static String meanings() {
        try (InputStream bytes = open("meanings.tsv")) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }

    private static InputStream open(String name) {
        return Objects.requireNonNull(DataFiles.class.getResourceAsStream(name));
    }
}
