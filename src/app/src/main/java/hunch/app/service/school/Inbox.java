package hunch.app.service.school;

import hunch.app.model.BadFileException;
import hunch.app.model.ClassContents;
import hunch.app.model.ImportProblem;
import hunch.app.model.ImportProblem.Cause;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.service.export.TableWriter;
import hunch.app.service.school.documents.FileListing;
import hunch.app.store.ClassFile;
import hunch.app.store.ClassRepository;
import hunch.app.store.HandInRepository;
import hunch.app.store.ProblemRepository;
import hunch.core.challenge.PlayerName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Takes in whatever a teacher pastes, types or drops, and files each line under its own assignment. */
public final class Inbox {
    /**
     * What came of it.
     *
     * @param added the new lines
     * @param repeats the lines that were there already
     * @param waiting how many more things wait in the inbox than before
     * @param blank whether there was nothing like a line
     */
    public record Receipt(int added, int repeats, int waiting, List<SchoolClass> classes, boolean blank) {}

    private final SchoolStore store;
    private final Executor worker;

    /** Files are read and lines replayed on the {@code worker}. */
    public Inbox(SchoolStore store, Executor worker) {
        this.store = store;
        this.worker = worker;
    }

    public CompletableFuture<Receipt> takeText(String text) {
        return take(reader -> reader.pasted(text), List.of());
    }

    /** Takes files, folders and the files of classes. The classes go first, since the lines may be for them. */
    public CompletableFuture<Receipt> takeFiles(List<Path> chosen) {
        Map<Boolean, List<Path>> isClass = chosen.stream().collect(Collectors.partitioningBy(Inbox::isClassFile));
        return take(
                reader -> reader.files(new FileListing(isClass.getOrDefault(false, List.of()))),
                isClass.getOrDefault(true, List.of()));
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

    private static boolean isClassFile(Path file) {
        return TableWriter.extension(file).equals(ClassFile.EXTENSION);
    }

    private CompletableFuture<Receipt> take(Function<HandInReader, ImportResult> reading, List<Path> classFiles) {
        return store.load()
                .thenComposeAsync(
                        before -> {
                            var classes = new ArrayList<ClassContents>();
                            var unreadable = new ArrayList<ImportProblem>();
                            classFiles.forEach(file -> readClass(file, classes::add, unreadable::add));
                            CompletableFuture<School> merged = classFiles.isEmpty()
                                    ? CompletableFuture.completedFuture(before)
                                    : store.change(history -> {
                                        classes.forEach(new ClassRepository(history)::merge);
                                        new ProblemRepository(history).add(unreadable);
                                    });
                            return merged.thenComposeAsync(
                                    school -> {
                                        ImportResult found = reading.apply(new HandInReader(school.matcher()));
                                        return file(found)
                                                .thenApply(after -> receipt(
                                                        before,
                                                        after,
                                                        found,
                                                        classes,
                                                        found.isEmpty() && classFiles.isEmpty()));
                                    },
                                    worker);
                        },
                        worker);
    }

    private static Optional<Cause> fault(ImportResult found) {
        return found.handIns().isEmpty()
                ? Optional.of(
                        found.problems().isEmpty()
                                ? Cause.NO_LINE
                                : found.problems().get(0).cause())
                : Optional.empty();
    }

    private static void readClass(Path file, Consumer<ClassContents> read, Consumer<ImportProblem> refused) {
        try {
            read.accept(ClassFile.read(file));
        } catch (BadFileException unusable) {
            Cause cause = switch (unusable.fault()) {
                case NEWER -> Cause.NEWER_FILE;
                case UNREADABLE -> Cause.UNREADABLE;
                case TOO_LARGE -> Cause.TOO_MUCH_TO_UNPACK;
                case TOO_SLOW, WRONG_KIND -> Cause.BROKEN_FILE;
            };
            refused.accept(ImportProblem.of(cause, FileListing.name(file)));
        }
    }

    private CompletableFuture<School> file(ImportResult found) {
        List<StoredHandIn> lines =
                found.handIns().stream().map(StoredHandIn::of).toList();
        return store.change(history -> {
            var problems = new ProblemRepository(history);
            problems.dismiss(madeUpFor(SchoolStore.read(history), lines));
            new HandInRepository(history).add(lines);
            problems.add(found.problems());
        });
    }

    // A problem that names no assignment is cleared by its pupil's next new line. School sees to the others.
    private static List<ImportProblem> madeUpFor(School school, List<StoredHandIn> arriving) {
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

    private static Receipt receipt(
            School before, School after, ImportResult found, List<ClassContents> classes, boolean blank) {
        int added = lines(after) - lines(before);
        int brought = found.handIns().size()
                + classes.stream().mapToInt(each -> each.handIns().size()).sum();
        var known = new HashSet<>(before.problems());
        int problems = (int) after.problems().stream()
                .filter(problem -> !known.contains(problem))
                .count();
        return new Receipt(
                added,
                Math.max(0, brought - added),
                problems
                        + Math.max(
                                0,
                                after.unlinkedNames().size()
                                        - before.unlinkedNames().size()),
                classes.stream().map(ClassContents::schoolClass).toList(),
                blank);
    }

    private static int lines(School school) {
        return school.markbooks().stream()
                .mapToInt(markbook -> markbook.handIns().size())
                .sum();
    }
}
