package hunch.app.service.school.documents;

import hunch.app.model.ImportProblem.Cause;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;

/** Counts what has been unpacked from one chosen file, including the workbooks and documents inside it. */
public final class ReadLimits {
    /** The most files in a choice of folders, and the most members in an archive, workbook, document or mail. */
    public static final int MAX_FILES = 5000;

    /** The most bytes in a text file or a member, and the most characters in the text of any other document. */
    public static final int MAX_TEXT = 1024 * 1024;

    /** The most bytes in an assignment's page, which is larger than a text if it holds the dictionary. */
    public static final int MAX_PAGE = 4 * MAX_TEXT;

    static final long MAX_UNPACKED = 100L * MAX_TEXT;

    private long unpacked;

    ReadLimits() {}

    static void checkMembers(int count) throws DocumentException {
        if (count > MAX_FILES) {
            throw new DocumentException(Cause.TOO_MANY_MEMBERS);
        }
    }

    static void checkText(long length) throws DocumentException {
        checkSize(length, MAX_TEXT);
    }

    static void checkSize(long length, int most) throws DocumentException {
        if (length > most) {
            throw new DocumentException(Cause.TOO_LARGE);
        }
    }

    /** Refuses at once what would pass the limit by its own account. */
    void expect(long bytes) throws DocumentException {
        if (bytes > MAX_UNPACKED - unpacked) {
            throw new DocumentException(Cause.TOO_MUCH_TO_UNPACK);
        }
    }

    /** Reads a member, whatever size it claims to have. */
    byte[] readMember(InputStream member, int most) throws IOException, DocumentException {
        byte[] bytes = member.readNBytes(most + 1);
        count(bytes.length);
        checkSize(bytes.length, most);
        return bytes;
    }

    /** Unpacks a member without keeping it, and returns its true size. */
    long measure(InputStream member) throws IOException, DocumentException {
        long size = IOUtils.skip(member, MAX_UNPACKED - unpacked + 1);
        count(size);
        return size;
    }

    private void count(long bytes) throws DocumentException {
        expect(bytes);
        unpacked += bytes;
    }
}
