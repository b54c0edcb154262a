package hunch.app.service.school.documents;

import hunch.app.model.ImportProblem;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimePartDataSource;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The text and the attachments of a saved mail, and of the mails that are forwarded in it. */
final class Mail {
    /** A file that came with the mail. */
    record Attachment(String name, MimeBodyPart part) {
        InputStream open() throws IOException {
            try {
                return part.getInputStream();
            } catch (MessagingException broken) {
                throw new IOException(broken);
            }
        }
    }

    private static final int DEEPEST_PART = 30;
    private static final Pattern HEADER = Pattern.compile("[\\w.-]++:");

    private final ReadLimits limits;
    private final StringBuilder text = new StringBuilder();
    private final List<Attachment> attachments = new ArrayList<>();
    private int parts;

    Mail(InputStream bytes, ReadLimits limits) throws IOException, MessagingException, DocumentException {
        this.limits = limits;
        readMessage(bytes, 0);
    }

    String text() {
        return text.toString();
    }

    List<Attachment> attachments() {
        return attachments;
    }

    private void readMessage(InputStream bytes, int depth) throws IOException, MessagingException, DocumentException {
        var message = new MimeBodyPart(bytes);
        // Text that was saved under a mail's name with no headers is all taken for headers.
        for (String line : Collections.list(message.getAllHeaderLines())) {
            if (!HEADER.matcher(line).lookingAt()) {
                append(new String(line.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
            }
        }
        String subject = Objects.requireNonNullElse(message.getHeader("Subject", " "), "");
        append(MimeUtility.decodeText(MimeUtility.unfold(subject)));
        read(message, depth);
    }

    private void read(MimeBodyPart part, int depth) throws IOException, MessagingException, DocumentException {
        ReadLimits.checkMembers(++parts);
        if (depth > DEEPEST_PART) {
            throw new DocumentException(ImportProblem.Cause.NESTED_ARCHIVE);
        }
        if (part.isMimeType("multipart/*")) {
            var multipart = new BoundedMultipart(part);
            for (int index = 0; index < multipart.getCount(); index++) {
                read((MimeBodyPart) multipart.getBodyPart(index), depth + 1);
            }
        } else if (part.isMimeType("message/rfc822")) {
            readMessage(part.getInputStream(), depth + 1);
        } else if (part.getFileName() == null && part.isMimeType("text/*")) {
            String body = new String(limits.readMember(part.getInputStream(), ReadLimits.MAX_TEXT), charset(part));
            append(part.isMimeType("text/html") ? HtmlText.of(body) : body);
        } else if (part.getFileName() != null && !isDecoration(part)) {
            attachments.add(new Attachment(MimeUtility.decodeText(part.getFileName()), part));
        }
    }

    // The logo under a signature is nobody's work.
    private static boolean isDecoration(MimeBodyPart part) throws MessagingException {
        return (part.isMimeType("image/*") && part.getContentID() != null)
                || part.isMimeType("application/pkcs7-signature");
    }

    private static String charset(MimeBodyPart part) throws MessagingException {
        String declared = new ContentType(part.getContentType()).getParameter("charset");
        return declared == null ? "UTF-8" : MimeUtility.javaCharset(declared);
    }

    private void append(String more) throws DocumentException {
        ReadLimits.checkText((long) text.length() + more.length());
        text.append(more).append('\n');
    }

    /** Stops parsing once there are too many, since the library would hold them all. */
    private static final class BoundedMultipart extends MimeMultipart {
        private int added;

        BoundedMultipart(MimeBodyPart part) throws MessagingException {
            super(new MimePartDataSource(part));
        }

        @Override
        protected MimeBodyPart createMimeBodyPart(InputStream bytes) throws MessagingException {
            if (++added > ReadLimits.MAX_FILES) {
                throw new MessagingException(
                        "Too many parts", new DocumentException(ImportProblem.Cause.TOO_MANY_MEMBERS));
            }
            return super.createMimeBodyPart(bytes);
        }
    }
}
