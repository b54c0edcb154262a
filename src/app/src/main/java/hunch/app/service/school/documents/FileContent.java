package hunch.app.service.school.documents;

import jakarta.mail.util.SharedByteArrayInputStream;
import jakarta.mail.util.SharedFileInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;

/** A file's bytes: on disk, where it may be larger than the heap, or in memory, as a member of another file. */
sealed interface FileContent {
    long size() throws IOException;

    /** A stream whose parts a mail can share without copying them. */
    InputStream stream() throws IOException;

    ZipFile zip() throws IOException, DocumentException;

    ReadableWorkbook workbook() throws IOException;

    // Windows writes the names of members in a DOS code page. Names that are marked as UTF-8 are read as such.
    private static ZipFile.Builder zipBuilder() {
        return ZipFile.builder().setCharset(Charset.forName("IBM437")).setIgnoreLocalFileHeader(true);
    }

    record OnDisk(Path file) implements FileContent {
        @Override
        public long size() throws IOException {
            return Files.size(file);
        }

        @Override
        public InputStream stream() throws IOException {
            return new SharedFileInputStream(file.toFile());
        }

        @Override
        public ZipFile zip() throws IOException, DocumentException {
            // The JDK's reader counts the members without making an object of each.
            try (var index = new java.util.zip.ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
                ReadLimits.checkMembers(index.size());
            }
            return zipBuilder().setPath(file).get();
        }

        @Override
        public ReadableWorkbook workbook() throws IOException {
            return new ReadableWorkbook(file.toFile());
        }
    }

    final class InMemory implements FileContent {
        private final byte[] bytes;

        InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public InputStream stream() {
            return new SharedByteArrayInputStream(bytes);
        }

        @Override
        public ZipFile zip() throws IOException, DocumentException {
            ZipFile zip = zipBuilder().setByteArray(bytes).get();
            ReadLimits.checkMembers(Collections.list(zip.getEntries()).size());
            return zip;
        }

        @Override
        public ReadableWorkbook workbook() throws IOException {
            return new ReadableWorkbook(new ByteArrayInputStream(bytes));
        }
    }
}
