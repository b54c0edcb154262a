package hunch.app.messages;

import hunch.app.model.AssignmentPage;
import hunch.app.service.school.PageFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.Jsoup;

/** Puts an assignment's web page together. */
public final class PageWriter {
    private PageWriter() {}

    /** Blocks. */
    public static void save(AssignmentPage page, Path file) throws IOException {
        PageFile.write(page, Jsoup.parse(""), file);
    }
}
