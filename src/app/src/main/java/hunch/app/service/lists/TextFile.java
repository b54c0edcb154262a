package hunch.app.service.lists;

import hunch.app.service.lists.TextFileException.Fault;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a text file that a player chose, of up to 1 MB. */
public final class TextFile {
    private static final int MAX_BYTES = 1024 * 1024;

    // RTF and PDF say what they are. A .docx has zero bytes, and an old code page has bytes that UTF-8 lacks.
    private static final Pattern NOT_PLAIN = Pattern.compile("^\\{\\\\rtf|^%PDF-|[\\x00\\ufffd]");

    private TextFile() {}

    /** Hands the text to a parser, whose {@link RefusedException} becomes a fault in this file's content. */
    public static <T> T read(Path file, Function<String, T> parser) throws TextFileException {
        String text = read(file);
        try {
            return parser.apply(text);
        } catch (RefusedException refused) {
            throw new TextFileException(Fault.CONTENT, file, refused);
        }
    }

    /** The last part of a path, or all of a root such as {@code C:\}. */
    public static String name(Path file) {
        return Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    public static String read(Path file) throws TextFileException {
        try {
            check(file, Files.readAttributes(file, BasicFileAttributes.class));
            try (InputStream bytes = Files.newInputStream(file)) {
                String text = decode(bytes);
                if (NOT_PLAIN.matcher(text).find()) {
                    throw new TextFileException(Fault.NOT_PLAIN_TEXT, file, null);
                }
                return text;
            }
        } catch (NoSuchFileException missing) {
            throw new TextFileException(Fault.MISSING, file, missing);
        } catch (IOException unreadable) {
            throw new TextFileException(Fault.UNREADABLE, file, unreadable);
        }
    }

    /** UTF-8, unless a byte-order mark says otherwise, as in Excel's "Unicode text". */
    static String decode(InputStream bytes) throws IOException {
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return IOUtils.toString(text, text.hasBOM() ? text.getBOMCharsetName() : "UTF-8");
    }

    private static void check(Path file, BasicFileAttributes attributes) throws TextFileException {
        if (attributes.isDirectory()) {
            throw new TextFileException(Fault.FOLDER, file, null);
        }
        // A pipe or a device could keep the reader waiting for ever.
        if (!attributes.isRegularFile()) {
            throw new TextFileException(Fault.UNREADABLE, file, null);
        }
        if (attributes.size() > MAX_BYTES) {
            throw new TextFileException(Fault.TOO_LARGE, file, null);
        }
    }
}
