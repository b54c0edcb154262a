package hunch.app.service.school;

import hunch.app.model.ClassContents;
import hunch.app.model.ImportProblem;
import hunch.app.model.Pupil;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.store.ClassFile;
import hunch.app.store.ClassRepository;
import hunch.app.store.HandInRepository;
import hunch.app.store.ProblemRepository;
import hunch.core.challenge.NamesInText;
import hunch.core.challenge.PlayerName;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes a teacher's classes and their registers. */
public final class Classes {
    /** The extension of a class's file, with no dot. */
    public static final String FILE_EXTENSION = ClassFile.EXTENSION;

    /** What came of reading names: how many were read and how many were new, or why none was. */
    public record Added(int read, int added, Optional<RegisterException> refusal) {}

    private interface Names {
        List<String> read() throws RegisterException;
    }

    private final SchoolStore store;
    private final Executor worker;

    public Classes(SchoolStore store, Executor worker) {
        this.store = store;
        this.worker = worker;
    }

    /** Completes with the new class's id. Throws {@link RefusedException} for an empty or long name. */
    public CompletableFuture<String> create(String name) {
        var created = new SchoolClass(UUID.randomUUID().toString(), className(name), List.of());
        return store.change(history -> new ClassRepository(history).add(created))
                .thenApply(school -> created.id());
    }

    /** Throws {@link RefusedException} for an empty or long name. */
    public CompletableFuture<School> rename(String classId, String name) {
        String kept = className(name);
        return store.change(history -> new ClassRepository(history).rename(classId, kept));
    }

    /** Deletes the register. Its assignments and marks stay, under no class. */
    public CompletableFuture<School> remove(String classId) {
        return store.change(history -> new ClassRepository(history).remove(classId));
    }

    /** Adds those of a pasted register whom the class lacks. */
    public CompletableFuture<Added> addRegister(String classId, String text) {
        return addMissing(classId, () -> RegisterReader.read(text));
    }

    /** Adds those of a register's file whom the class lacks. */
    public CompletableFuture<Added> addRegister(String classId, Path file) {
        return addMissing(classId, () -> RegisterReader.read(file));
    }

    /** Adds one pupil, even if another has the name. Throws {@link RefusedException} for an empty or long one. */
    public CompletableFuture<School> addPupil(String classId, String name) {
        Pupil pupil = Pupil.named(pupilName(name));
        return store.change(history -> new ClassRepository(history).add(new SchoolClass(classId, "", List.of(pupil))));
    }

    /** Their lines stay theirs. Throws {@link RefusedException} for an empty or long name. */
    public CompletableFuture<School> rename(Markbook markbook, MarkbookRow row, String name) {
        var renamed = new Pupil(row.pupil().id(), pupilName(name), row.pupil().aliases());
        Set<PlayerName> spellings = new Register(List.of(renamed)).spellings(renamed);
        Stream<PlayerName> left = lines(row).stream()
                .map(StoredHandIn::name)
                .filter(used -> !spellings.contains(used)
                        && markbook.register().only(used).equals(Optional.of(row.pupil())));
        return change(withAliases(renamed, Stream.concat(renamed.aliases().stream(), left)));
    }

    /** Gives the lines to a pupil. A name that is no other pupil's is theirs from now on. */
    public CompletableFuture<School> link(UnlinkedName unlinked, Pupil pupil) {
        return unlinked.isShared()
                ? store.change(history ->
                        new HandInRepository(history).giveTo(unlinked.lines().get(0), pupil.id()))
                : change(withAliases(pupil, Stream.concat(pupil.aliases().stream(), Stream.of(unlinked.name()))));
    }

    /** Its lines go back to the inbox. */
    public CompletableFuture<School> unlink(Pupil pupil, PlayerName alias) {
        return change(withAliases(pupil, pupil.aliases().stream().filter(other -> !other.equals(alias))));
    }

    /** Sends a line that was given to one of several pupils of its name back to the inbox. */
    public CompletableFuture<School> unlink(StoredHandIn line) {
        return store.change(history -> new HandInRepository(history).giveTo(line, null));
    }

    /** Deletes a pupil's name, lines and problems, and what they played of these assignments on this machine. */
    public CompletableFuture<School> deletePupil(Markbook markbook, MarkbookRow row) {
        Predicate<PlayerName> theirs = name -> markbook.register().only(name).equals(Optional.of(row.pupil()));
        return delete(markbook, row.pupil().id(), lines(row), theirs);
    }

    /** As {@link #deletePupil}, for somebody who is not in the register. */
    public CompletableFuture<School> delete(UnlinkedName unlinked) {
        return delete(
                unlinked.markbook(),
                "",
                unlinked.lines(),
                name -> !unlinked.isShared() && name.equals(unlinked.name()));
    }

    /** Saves a class with its assignments and lines. Blocks. */
    public static void save(Markbook markbook, Path file) throws IOException {
        ClassFile.write(
                new ClassContents(markbook.schoolClass().orElseThrow(), markbook.assignments(), markbook.handIns()),
                file);
    }

    private CompletableFuture<School> delete(
            Markbook markbook, String pupilId, List<StoredHandIn> lines, Predicate<PlayerName> theirs) {
        return store.change(history -> {
            // The rounds go first, or the lines would be handed in again from them.
            history.assignedRounds()
                    .pupils()
                    .forEach((assignment, names) -> names.stream()
                            .filter(name -> markbook.column(assignment) >= 0)
                            .filter(theirs.or(name -> lines.stream()
                                    .anyMatch(line -> line.playedHere()
                                            && line.assignmentId().equals(assignment)
                                            && line.name().equals(name))))
                            .forEach(name -> history.assignedRounds().deleteWork(assignment, name)));
            List<ImportProblem> problems = new ProblemRepository(history)
                    .all().stream()
                            .filter(problem ->
                                    problem.assignmentId() == null || markbook.column(problem.assignmentId()) >= 0)
                            .filter(problem -> problem.mentions().stream().anyMatch(theirs))
                            .toList();
            new ClassRepository(history).removePupil(pupilId, lines, problems);
        });
    }

    private CompletableFuture<Added> addMissing(String classId, Names names) {
        return CompletableFuture.completedFuture(names)
                .thenComposeAsync(
                        source -> {
                            try {
                                return addMissing(classId, source.read());
                            } catch (RegisterException refused) {
                                return CompletableFuture.completedFuture(new Added(0, 0, Optional.of(refused)));
                            }
                        },
                        worker);
    }

    // A name that stands twice in the register is two pupils.
    private CompletableFuture<Added> addMissing(String classId, List<String> names) {
        return store.change((history, school) -> {
            List<Pupil> present = school.markbook(classId)
                    .schoolClass()
                    .map(SchoolClass::pupils)
                    .orElse(List.of());
            var register = new Register(present);
            var unmatched = new ArrayList<>(present);
            var added = new ArrayList<Pupil>();
            for (String name : names) {
                List<Pupil> called =
                        NamesInText.name(name).map(register::called).orElse(List.of());
                unmatched.stream()
                        .filter(pupil -> called.contains(pupil) || pupil.name().equals(name))
                        .findFirst()
                        .ifPresentOrElse(unmatched::remove, () -> added.add(Pupil.named(name)));
            }
            new ClassRepository(history).add(new SchoolClass(classId, "", added));
            return new Added(names.size(), added.size(), Optional.empty());
        });
    }

    private CompletableFuture<School> change(Pupil pupil) {
        return store.change(history -> new ClassRepository(history).change(pupil));
    }

    private static Pupil withAliases(Pupil pupil, Stream<PlayerName> aliases) {
        return new Pupil(pupil.id(), pupil.name(), aliases.distinct().toList());
    }

    private static List<StoredHandIn> lines(MarkbookRow row) {
        return row.cells().stream().flatMap(cell -> cell.lines().stream()).toList();
    }

    private static String className(String typed) {
        return requireSome(Assignments.title(typed));
    }

    private static String pupilName(String typed) {
        String name = RegisterReader.tidy(typed);
        if (name.length() > Pupil.MAX_NAME) {
            throw new RefusedException(new Refusal.NameTooLong(Pupil.MAX_NAME));
        }
        return requireSome(name);
    }

    private static String requireSome(String name) {
        if (name.isEmpty()) {
            throw new RefusedException(new Refusal.NameEmpty());
        }
        return name;
    }
}
