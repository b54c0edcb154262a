package hunch.app.service.school;

import hunch.app.model.AssignmentPage;
import hunch.app.model.Language;
import hunch.app.model.PupilMark;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.app.model.UnreadableException;
import hunch.app.service.games.Games;
import hunch.app.store.AssignmentRepository;
import hunch.core.challenge.Assignment;
import hunch.core.coach.Coach;
import hunch.core.coach.SimulatedPupils;
import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sets, changes and removes a teacher's assignments. */
public final class Assignments {
    /** The most characters in an assignment's title or a class's name. */
    public static final int MAX_TITLE = 40;

    /** The rounds of an assignment unless the teacher says otherwise. */
    public static final int USUAL_ROUNDS = 3;

    private final SchoolStore store;
    private final Games games;
    private final Executor worker;

    public Assignments(SchoolStore store, Games games, Executor worker) {
        this.store = store;
        this.games = games;
        this.worker = worker;
    }

    /**
     * Sets a new assignment.
     *
     * @throws RefusedException if the title is too long, or no assignment can have these rules
     */
    public CompletableFuture<Assignment> create(
            @Nullable String classId, String title, Rules rules, int rounds, boolean help) {
        String kept = title(title);
        return unused(rules, rounds, help).thenCompose(assignment -> set(classId, assignment, kept, ""));
    }

    /** Finds an assignment that is not here yet, since pupils who have done that one could not play it again. */
    public CompletableFuture<Assignment> unused(Rules rules, int rounds, boolean help) {
        var first = new Assignment(rules, rounds, help, games.random().nextInt(Assignment.SERIALS));
        return store.load()
                .exceptionally(UnreadableException.orElse(School.EMPTY))
                .thenApply(school -> IntStream.range(0, Assignment.SERIALS)
                        .mapToObj(step ->
                                new Assignment(rules, rounds, help, (first.serial() + step) % Assignment.SERIALS))
                        .filter(assignment -> school.assignment(assignment.id()).isEmpty())
                        .findFirst()
                        .orElse(first));
    }

    /** Completes even where nothing can be kept: a notice has said that, and the assignment is still of use. */
    public CompletableFuture<Assignment> set(
            @Nullable String classId, Assignment assignment, String title, String instructions) {
        return add(new TeacherAssignment(assignment, classId, title, instructions, games.today(), true))
                .thenApply(school -> assignment)
                .exceptionally(UnreadableException.orElse(assignment));
    }

    /** Adds one that was set elsewhere. Any pupil can do this, so it shows nothing that was played here. */
    public CompletableFuture<Markbook> addByCode(@Nullable String classId, Assignment assignment) {
        return addByPage(classId, new AssignmentPage(assignment, "", "", Language.EN));
    }

    /** As {@link #addByCode}, with the page's title and instructions. */
    public CompletableFuture<Markbook> addByPage(@Nullable String classId, AssignmentPage page) {
        return add(TeacherAssignment.of(page, classId, games.today()))
                .thenApply(school -> school.markbookWith(page.assignment().id()).orElse(school.markbook(classId)));
    }

    /** Keeps the page's instructions for the next time that it is saved. */
    public CompletableFuture<School> keepInstructions(AssignmentPage page) {
        return store.change(history -> new AssignmentRepository(history)
                .setInstructions(page.assignment().id(), page.instructions()));
    }

    /** Throws {@link RefusedException} if the title is too long. */
    public CompletableFuture<School> change(String id, @Nullable String classId, String title) {
        String kept = title(title);
        return store.change(history -> new AssignmentRepository(history).change(id, classId, kept));
    }

    /** Removes it with all that was handed in. What pupils played on this machine stays theirs. */
    public CompletableFuture<School> remove(String id) {
        return store.change(history -> new AssignmentRepository(history).remove(id));
    }

    public CompletableFuture<Boolean> isTooShort(Rules rules, int rounds) {
        return CompletableFuture.supplyAsync(() -> SimulatedPupils.isTooShort(rules, rounds), worker);
    }

    /** What guessing at random scores under these rules. */
    public CompletableFuture<OptionalInt> randomSkill(Rules rules) {
        return CompletableFuture.supplyAsync(() -> Coach.randomSkill(rules), worker);
    }

    /** Replays some of an assignment's lines. */
    public CompletableFuture<List<PupilMark>> replay(Assignment assignment, List<StoredHandIn> lines) {
        return CompletableFuture.supplyAsync(() -> PupilMark.of(assignment, lines), worker);
    }

    /** The title as it is kept. Throws {@link RefusedException} if it is too long. */
    public static String title(String typed) {
        String title = RegisterReader.tidy(typed);
        if (title.codePointCount(0, title.length()) > MAX_TITLE) {
            throw new RefusedException(new Refusal.TooLong(MAX_TITLE));
        }
        return title;
    }

    private CompletableFuture<School> add(TeacherAssignment added) {
        return store.change(history -> new AssignmentRepository(history).add(added));
    }
}
