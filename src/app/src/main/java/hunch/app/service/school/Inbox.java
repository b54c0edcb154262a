package hunch.app.service.school;

import hunch.app.model.ClassContents;
import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.school.documents.FileListing;
import hunch.app.store.HandInRepository;
import hunch.app.store.ProblemRepository;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads whatever a teacher pastes, types or drops, and stores each line under its own assignment. */
public final class Inbox {
    /**
     * What came of it.
     *
     * @param added the new lines
     * @param repeats the lines that were there already
     * @param waiting how many more things wait in the inbox than before
     * @param assignments those that came as pages
     * @param blank whether there was nothing like a line
     */
    public record Receipt(
            int added,
            int repeats,
            int waiting,
            List<SchoolClass> classes,
            List<TeacherAssignment> assignments,
            boolean blank) {}

    private final SchoolStore store;
    private final Supplier<LocalDate> today;
    private final Executor worker;

    /** Files are read and lines replayed on the {@code worker}. */
    public Inbox(SchoolStore store, Supplier<LocalDate> today, Executor worker) {
        this.today = today;
        this.store = store;
        this.worker = worker;
    }

    public CompletableFuture<Receipt> takeText(String text) {
        return take(reader -> reader.pasted(text), new BroughtIn(List.of()), null);
    }

    /** Classes' files and assignments' pages go first, since the lines may be for them. A page joins this class. */
    public CompletableFuture<Receipt> takeFiles(List<Path> chosen, @Nullable String classId) {
        List<Path> searched =
                chosen.stream().filter(file -> !BroughtIn.isClassFile(file)).toList();
        return CompletableFuture.supplyAsync(() -> new BroughtIn(chosen), worker)
                .thenCompose(brought -> take(reader -> reader.files(new FileListing(searched)), brought, classId));
    }

    /** Completes with why a typed line cannot be marked, if it cannot. Nothing is kept. */
    public CompletableFuture<Optional<Cause>> check(String text) {
        return store.load().thenApplyAsync(school -> fault(new HandInReader(school.matcher()).pasted(text)), worker);
    }

    /** Marks the corrected text in place of the problem. Completes with why it cannot, if it still cannot. */
    public CompletableFuture<Optional<Cause>> correct(ImportProblem problem, String text) {
        return store.change((history, school) -> {
            ImportResult found = new HandInReader(school.matcher()).pasted(text);
            if (!found.handIns().isEmpty()) {
                new HandInRepository(history)
                        .add(found.handIns().stream().map(StoredHandIn::of).toList());
                new ProblemRepository(history).dismiss(List.of(problem));
            }
            return fault(found);
        });
    }

    public CompletableFuture<School> dismiss(List<ImportProblem> problems) {
        return store.change(history -> new ProblemRepository(history).dismiss(problems));
    }

    private CompletableFuture<Receipt> take(
            Function<HandInReader, ImportResult> reading, BroughtIn brought, @Nullable String classId) {
        return store.load().thenCompose(before -> {
            CompletableFuture<School> merged = brought.isEmpty()
                    ? CompletableFuture.completedFuture(before)
                    : store.change(history -> brought.store(history, classId, today.get()));
            return merged.thenApplyAsync(school -> reading.apply(new HandInReader(school.matcher())), worker)
                    .thenCompose(found -> save(found).thenApply(after -> receipt(before, after, found, brought)));
        });
    }

    private static Optional<Cause> fault(ImportResult found) {
        return found.handIns().isEmpty()
                ? Optional.of(
                        found.problems().isEmpty()
                                ? Cause.NO_LINE
                                : found.problems().get(0).cause())
                : Optional.empty();
    }

    private CompletableFuture<School> save(ImportResult found) {
        List<StoredHandIn> lines =
                found.handIns().stream().map(StoredHandIn::of).toList();
        return store.change(history -> {
            var problems = new ProblemRepository(history);
            problems.dismiss(resolvedBy(SchoolStore.read(history), lines));
            new HandInRepository(history).add(lines);
            problems.add(found.problems());
        });
    }

    // A problem that names no assignment is cleared by its pupil's next new line. School leaves out the other resolved
    // ones.
    private static List<ImportProblem> resolvedBy(School school, List<StoredHandIn> arriving) {
        var names = new HashSet<PlayerName>();
        for (StoredHandIn line : arriving) {
            school.markbookWith(line.assignmentId())
                    .filter(markbook -> !markbook.hasLine(line.assignmentId(), line.name()))
                    .ifPresent(markbook -> names.addAll(markbook.owner(line)
                            .map(markbook.register()::spellings)
                            .orElse(Set.of(line.name()))));
        }
        return school.problems().stream()
                .filter(problem -> problem.assignmentId() == null && problem.cause() != Cause.OTHER_ASSIGNMENT)
                .filter(problem -> problem.names().stream().anyMatch(names::contains))
                .toList();
    }

    private static Receipt receipt(School before, School after, ImportResult found, BroughtIn brought) {
        int added = lines(after) - lines(before);
        int arrived = found.handIns().size()
                + brought.classes.stream()
                        .mapToInt(each -> each.handIns().size())
                        .sum();
        var known = new HashSet<>(before.problems());
        int problems = (int) after.problems().stream()
                .filter(problem -> !known.contains(problem))
                .count();
        return new Receipt(
                added,
                Math.max(0, arrived - added),
                problems
                        + Math.max(
                                0,
                                after.unlinkedNames().size()
                                        - before.unlinkedNames().size()),
                brought.classes.stream().map(ClassContents::schoolClass).toList(),
                brought.pages.stream()
                        .flatMap(page -> after.assignment(page.assignment().id()).stream())
                        .toList(),
                found.isEmpty() && brought.isEmpty());
    }

    private static int lines(School school) {
        return school.markbooks().stream()
                .mapToInt(markbook -> markbook.handIns().size())
                .sum();
    }
}
