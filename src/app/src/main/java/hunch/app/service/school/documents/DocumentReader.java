package hunch.app.service.school.documents;

import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BOMInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/** Turns a chosen file into text, by its extension. Nothing is unpacked to disk. */
public final class DocumentReader {
    /** Takes what is read, one document at a time, so that an archive need not fit in memory. */
    public interface Receiver {
        void accept(Document document);

        /** An assignment's own page. It holds a line only if a browser saved it after the last round. */
        default void acceptPage(Document page) {}

        /** A member that was left out, while the rest is read. */
        void skipped(ImportProblem member);
    }

    // RTF and PDF say what they are, and pictures have zero bytes.
    private static final Pattern NOT_TEXT = Pattern.compile("^\\{\\\\rtf|^%PDF-|\\x00");
    private static final Pattern BLANK_LINE = Pattern.compile("\\n\\r?\\n");
    private static final int DEEPEST_MEMBER = 10;

    private final ReadLimits limits = new ReadLimits();
    private final Receiver receiver;
    private int depth;

    private DocumentReader(Receiver receiver) {
        this.receiver = receiver;
    }

    /** Blocks. After an exception, what the receiver has been given is not all of the file. */
    public static void read(Path file, String source, Receiver receiver) throws DocumentException {
        if (Files.notExists(file)) {
            throw new DocumentException(Cause.MISSING);
        }
        // A pipe or a device could keep the reader waiting for ever.
        if (!Files.isReadable(file) || !(Files.isRegularFile(file) || Files.isDirectory(file))) {
            throw new DocumentException(Cause.UNREADABLE);
        }
        if (Files.isRegularFile(file)) {
            new DocumentReader(receiver).read(new FileContent.OnDisk(file), source);
        }
    }

    /** Returns the documents in a file that hold any text, as far as they come to no more than one may. Blocks. */
    public static List<Document> all(Path file) throws DocumentException {
        var documents = new ArrayList<Document>();
        read(file, FileListing.name(file), new Receiver() {
            private long length;

            @Override
            public void accept(Document document) {
                length += document.text().length();
                if (length <= ReadLimits.MAX_TEXT && !document.text().isBlank()) {
                    documents.add(document);
                }
            }

            @Override
            public void skipped(ImportProblem member) {
                // It holds no text.
            }
        });
        return documents;
    }

    private void read(FileContent content, String source) throws DocumentException {
        try {
            switch (extension(source)) {
                case "zip" -> readArchive(content, source);
                case "xlsx", "xlsm" -> OfficeFiles.readWorkbook(content, source, limits, receiver);
                case "docx" -> receiver.accept(new Document(source, OfficeFiles.wordText(content, limits)));
                case "eml" -> readMail(content, source);
                case "html", "htm", "xhtml" -> readHtml(content, source);
                default -> receiver.accept(new Document(source, plainText(content)));
            }
        } catch (IOException | MessagingException | XMLStreamException broken) {
            throw broken.getCause() instanceof DocumentException limit
                    ? limit
                    : new DocumentException(Cause.BROKEN_FILE, broken);
        }
    }

    private void readArchive(FileContent content, String source) throws IOException, DocumentException {
        try (ZipFile zip = content.zip()) {
            List<ZipArchiveEntry> members = Collections.list(zip.getEntries()).stream()
                    .filter(member -> !member.isDirectory() && !isClutter(member.getName()))
                    .toList();
            limits.expect(members.stream()
                    .mapToLong(ZipArchiveEntry::getSize)
                    .filter(size -> size <= ReadLimits.MAX_TEXT)
                    .sum());
            for (ZipArchiveEntry member : members) {
                readMember(source + "/" + member.getName(), member.getSize(), () -> zip.getInputStream(member));
            }
        }
    }

    private void readMail(FileContent content, String source)
            throws IOException, MessagingException, DocumentException {
        limits.expect(content.size());
        // The library holds every header in memory, so they must end within what a text may hold.
        try (InputStream start = content.stream()) {
            if (!BLANK_LINE
                    .matcher(new String(start.readNBytes(ReadLimits.MAX_TEXT), StandardCharsets.ISO_8859_1))
                    .find()) {
                ReadLimits.checkText(content.size());
            }
        }
        try (InputStream bytes = content.stream()) {
            var mail = new Mail(bytes, limits);
            receiver.accept(new Document(source, mail.text()));
            for (Mail.Attachment attachment : mail.attachments()) {
                readMember(source + "/" + attachment.name(), 0, attachment::open);
            }
        }
    }

    private void readMember(String source, long claimedSize, IOSupplier<InputStream> opener) throws DocumentException {
        try {
            if (extension(source).equals("zip") || depth == DEEPEST_MEMBER) {
                throw new DocumentException(Cause.NESTED_ARCHIVE);
            }
            int most = extension(source).startsWith("htm") ? ReadLimits.MAX_PAGE : ReadLimits.MAX_TEXT;
            ReadLimits.checkSize(claimedSize, most);
            var content = new FileContent.InMemory(unpack(opener, most));
            depth++;
            try {
                read(content, source);
            } finally {
                depth--;
            }
        } catch (DocumentException unusable) {
            if (unusable.endsTheFile()) {
                throw unusable;
            }
            receiver.skipped(ImportProblem.of(unusable.problem(), source));
        }
    }

    private byte[] unpack(IOSupplier<InputStream> opener, int most) throws DocumentException {
        try (InputStream member = opener.get()) {
            return limits.readMember(member, most);
        } catch (IOException broken) {
            throw new DocumentException(Cause.BROKEN_FILE, broken);
        }
    }

    private void readHtml(FileContent content, String source) throws IOException, DocumentException {
        ReadLimits.checkSize(content.size(), ReadLimits.MAX_PAGE);
        try (InputStream bytes = content.stream()) {
            Element page = Jsoup.parse(bytes, null, "");
            boolean isAssignment = HtmlText.isAssignment(page);
            String text = HtmlText.of(page);
            ReadLimits.checkText(isAssignment ? text.length() : content.size());
            if (isAssignment) {
                receiver.acceptPage(new Document(source, text));
            } else {
                receiver.accept(new Document(source, text));
            }
        }
    }

    // A byte that is not UTF-8 becomes U+FFFD, and spoils only the line that it is in.
    private static String plainText(FileContent content) throws IOException, DocumentException {
        ReadLimits.checkText(content.size());
        try (BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(content.stream())
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String text = IOUtils.toString(bytes, Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8"));
            if (NOT_TEXT.matcher(text).find()) {
                throw new DocumentException(Cause.NOT_PLAIN_TEXT);
            }
            return text;
        }
    }

    private static boolean isClutter(String member) {
        return Stream.of(member.split("[/\\\\]")).anyMatch(FileListing::isClutter);
    }

    private static String extension(String source) {
        return source.substring(source.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
