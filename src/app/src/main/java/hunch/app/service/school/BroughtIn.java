package hunch.app.service.school;

import hunch.app.model.AssignmentPage;
import hunch.app.model.BadFileException;
import hunch.app.model.ClassContents;
import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.export.TableWriter;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.FileListing;
import hunch.app.store.AssignmentRepository;
import hunch.app.store.ClassFile;
import hunch.app.store.ClassRepository;
import hunch.app.store.History;
import hunch.app.store.ProblemRepository;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What chosen files hold besides hand-ins: classes and assignments' pages. */
final class BroughtIn {
    final List<ClassContents> classes = new ArrayList<>();
    final List<AssignmentPage> pages = new ArrayList<>();
    private final List<ImportProblem> unreadable = new ArrayList<>();

    /** Blocks. */
    BroughtIn(List<Path> chosen) {
        for (Path file : chosen) {
            if (isClassFile(file)) {
                readClass(file);
            } else if (PageFile.hasItsExtension(file)) {
                readPage(file);
            }
        }
    }

    static boolean isClassFile(Path file) {
        return TableWriter.extension(file).equals(ClassFile.EXTENSION);
    }

    boolean isEmpty() {
        return classes.isEmpty() && pages.isEmpty() && unreadable.isEmpty();
    }

    /** The pages' assignments go to this class, unless they have one already. */
    void store(History history, @Nullable String classId, LocalDate today) {
        classes.forEach(new ClassRepository(history)::merge);
        pages.forEach(page -> new AssignmentRepository(history).add(TeacherAssignment.of(page, classId, today)));
        new ProblemRepository(history).add(unreadable);
    }

    private void readClass(Path file) {
        try {
            classes.add(ClassFile.read(file));
        } catch (BadFileException unusable) {
            Cause cause = switch (unusable.fault()) {
                case NEWER -> Cause.NEWER_FILE;
                case UNREADABLE -> Cause.UNREADABLE;
                case TOO_LARGE -> Cause.TOO_MUCH_TO_UNPACK;
                case TOO_SLOW, WRONG_KIND -> Cause.BROKEN_FILE;
            };
            unreadable.add(ImportProblem.of(cause, FileListing.name(file)));
        }
    }

    private void readPage(Path file) {
        try {
            pages.add(PageFile.read(file));
        } catch (DocumentException unusable) {
            // Any other web page is searched for lines, and the search says what is wrong with it.
            if (unusable.problem() == Cause.DAMAGED_PAGE || unusable.problem() == Cause.NEWER_FILE) {
                unreadable.add(ImportProblem.of(unusable.problem(), FileListing.name(file)));
            }
        }
    }
}
