package hunch.app.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes the kinds of file in which schools deliver hand-ins. */
public final class SchoolFiles {
    private SchoolFiles() {}

    public static Path write(Path folder, String name, byte[] bytes) {
        try {
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    public static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** As Moodle writes it, with every bracket and accent escaped. */
    public static byte[] html(String text) {
        String escaped = text.codePoints()
                .mapToObj(point -> point == ' '
                        ? "&nbsp;"
                        : point < 128 && Character.isLetterOrDigit(point)
                                ? Character.toString(point)
                                : "&#" + point + ";")
                .collect(Collectors.joining());
        return utf8("<!DOCTYPE html><html><body><p>Hello</p><p><span>" + escaped + "</span></p></body></html>");
    }

    public static byte[] mail(String text) {
        return utf8(
                "Subject: Homework\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n"
                        + base64(utf8(text)));
    }

    public static byte[] mailWith(String attachmentName, byte[] attachment) {
        return utf8("""
                Subject: Homework
                Content-Type: multipart/mixed; boundary=cut

                --cut
                Content-Type: text/plain

                See the attachment.
                --cut
                Content-Type: image/png; name=logo.png
                Content-ID: <logo>
                Content-Transfer-Encoding: base64

                AAAA
                --cut
                Content-Type: application/octet-stream; name="%s"
                Content-Transfer-Encoding: base64

                %s
                --cut--
                """.formatted(attachmentName, base64(attachment)));
    }

    /** Word cuts a paragraph into runs wherever it likes, so each character here is one. */
    public static byte[] word(String text) {
        String runs = text.codePoints()
                .mapToObj(point -> "<w:r><w:t xml:space=\"preserve\">&#" + point + ";</w:t></w:r>")
                .collect(Collectors.joining());
        return zip(Map.of(
                "word/document.xml",
                utf8(
                        "<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\"><w:body><w:p>"
                                + runs + "</w:p></w:body></w:document>")));
    }

    public static byte[] workbook(List<List<String>> rows) {
        var bytes = new ByteArrayOutputStream();
        try (var book = new Workbook(bytes, "Test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Answers");
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    sheet.value(row, column, rows.get(row).get(column));
                }
            }
            book.newWorksheet("Empty");
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        return bytes.toByteArray();
    }

    /** With names in a DOS code page, as Windows writes them. */
    public static byte[] zip(Map<String, byte[]> members) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, Charset.forName("IBM437"))) {
            zip.setLevel(1);
            for (Map.Entry<String, byte[]> member : new TreeMap<>(members).entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        return bytes.toByteArray();
    }

    private static String base64(byte[] bytes) {
        return Base64.getMimeEncoder().encodeToString(bytes);
    }
}
