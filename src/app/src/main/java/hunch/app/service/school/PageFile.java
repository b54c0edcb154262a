package hunch.app.service.school;

import hunch.app.model.AssignmentPage;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.model.Language;
import hunch.app.service.export.TableWriter;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.HtmlText;
import hunch.app.service.school.documents.ReadLimits;
import hunch.app.store.WholeFile;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Alphabet;
import hunch.core.guess.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** An assignment's data in its web page, which Hunch reads and never runs. docs/reference/page.md has the format. */
public final class PageFile {
    public static final String EXTENSION = "html";

    private static final String FORMAT = "1";

    private PageFile() {}

    /** Whether a browser would open a file of this name as a web page. */
    public static boolean hasItsExtension(Path file) {
        return Set.of(EXTENSION, "htm").contains(TableWriter.extension(file));
    }

    /** Whether the file is an assignment's page, perhaps a damaged or a newer one. */
    public static boolean looksLikeOne(Path file) {
        try {
            return HtmlText.isAssignment(parse(file));
        } catch (DocumentException other) {
            return false;
        }
    }

    public static AssignmentPage read(Path file) throws DocumentException {
        Document page = parse(file);
        String format = field(page, "format");
        if (!format.equals(FORMAT)) {
            throw new DocumentException(format.isEmpty() ? Cause.NOT_A_PAGE : Cause.NEWER_FILE);
        }
        try {
            Optional<WordList> words = Optional.of(field(page, "words"))
                    .filter(text -> !text.isEmpty())
                    .map(text -> WordList.parse(text, Alphabet.valueOf(field(page, "alphabet"))));
            return new AssignmentPage(
                    Assignment.withId(field(page, "assignment"), words),
                    Assignments.title(field(page, "title")),
                    field(page, "instructions"),
                    Language.of(field(page, "language")).orElse(Language.EN));
        } catch (IllegalArgumentException damaged) {
            throw new DocumentException(Cause.DAMAGED_PAGE, damaged);
        }
    }

    /** Saves the page, once the view has been put around its data. */
    public static void write(AssignmentPage page, Document view, Path file) throws IOException {
        put(view, "format", FORMAT);
        put(view, "assignment", page.assignment().id());
        put(view, "title", page.title());
        put(view, "instructions", page.instructions());
        put(view, "language", page.language().id());
        page.assignment().ownList().ifPresent(list -> {
            put(view, "alphabet", list.alphabet().name());
            put(view, "words", list.text());
        });
        WholeFile.replace(file, out -> out.write(view.outerHtml()));
    }

    private static Document parse(Path file) throws DocumentException {
        try {
            if (!Files.isRegularFile(file)) {
                throw new DocumentException(Files.exists(file) ? Cause.UNREADABLE : Cause.MISSING);
            }
            if (Files.size(file) > ReadLimits.MAX_PAGE) {
                throw new DocumentException(Cause.NOT_A_PAGE);
            }
            return Jsoup.parse(file);
        } catch (IOException unreadable) {
            throw new DocumentException(Cause.UNREADABLE, unreadable);
        }
    }

    private static String field(Document page, String name) {
        return page.select("meta[name=hunch-" + name + "]").attr("content");
    }

    public static void put(Document page, String name, String value) {
        page.head().appendElement("meta").attr("name", "hunch-" + name).attr("content", value);
    }
}
