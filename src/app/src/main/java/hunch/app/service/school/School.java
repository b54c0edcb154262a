package hunch.app.service.school;

import hunch.app.model.ImportProblem;
import hunch.app.model.SchoolClass;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.HandInMatcher;
import hunch.core.challenge.PlayerName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that a teacher keeps on this machine, at one moment.
 *
 * @param markbooks one for each class, and a last one for the assignments under no class
 * @param problems those that are not dismissed, and that no good line has resolved
 */
public record School(List<Markbook> markbooks, List<ImportProblem> problems) {
    public static final School EMPTY = of(List.of(), List.of(), List.of(), List.of(), Map.of());

    static School of(
            List<SchoolClass> classes,
            List<TeacherAssignment> assignments,
            List<StoredHandIn> handIns,
            List<ImportProblem> problems,
            Map<String, Set<PlayerName>> begun) {
        var markbooks = new ArrayList<Markbook>();
        var unfiled = new ArrayList<>(assignments);
        for (SchoolClass each : classes) {
            Predicate<TeacherAssignment> its = assignment -> each.id().equals(assignment.classId());
            markbooks.add(new Markbook(each, assignments.stream().filter(its).toList(), handIns, begun));
            unfiled.removeIf(its);
        }
        markbooks.add(new Markbook(null, unfiled, handIns, begun));
        var school = new School(markbooks, problems);
        return new School(
                markbooks,
                problems.stream().filter(problem -> !school.isResolved(problem)).toList());
    }

    /** A class that has gone leaves its assignments under no class, so that is what stands in for it. */
    public Markbook markbook(@Nullable String classId) {
        return markbooks.stream()
                .filter(markbook -> Objects.equals(markbook.classId(), classId))
                .findFirst()
                .orElse(markbooks.get(markbooks.size() - 1));
    }

    public Optional<Markbook> markbookWith(String assignmentId) {
        return markbooks.stream()
                .filter(markbook -> markbook.column(assignmentId) >= 0)
                .findFirst();
    }

    public Optional<TeacherAssignment> assignment(String id) {
        return markbookWith(id).map(markbook -> markbook.assignments().get(markbook.column(id)));
    }

    public List<SchoolClass> classes() {
        return markbooks.stream()
                .flatMap(markbook -> markbook.schoolClass().stream())
                .toList();
    }

    public List<UnlinkedName> unlinkedNames() {
        return markbooks.stream()
                .flatMap(markbook -> UnlinkedName.in(markbook).stream())
                .toList();
    }

    /** How many things wait in the inbox. */
    public int waiting() {
        return problems.size() + unlinkedNames().size();
    }

    HandInMatcher matcher() {
        var pupils = new LinkedHashMap<Assignment, List<Set<PlayerName>>>();
        for (Markbook markbook : markbooks) {
            List<Set<PlayerName>> spellings =
                    markbook.hasRegister() ? markbook.register().spellings() : List.of();
            markbook.assignments().forEach(each -> pupils.put(each.assignment(), spellings));
        }
        return new HandInMatcher(
                pupils.keySet(), assignment -> pupils.getOrDefault(assignment, List.of()), this::isSecondGo);
    }

    private boolean isSecondGo(HandIn handIn) {
        String id = handIn.assignment().id();
        String code = handIn.code();
        return markbookWith(id)
                .filter(markbook -> markbook.hasLine(id, handIn.pupil()))
                .filter(markbook ->
                        markbook.handIns().stream().map(StoredHandIn::code).noneMatch(code::equals))
                .isPresent();
    }

    private boolean isResolved(ImportProblem problem) {
        String id = problem.assignmentId();
        if (id == null || problem.cause() == ImportProblem.Cause.OTHER_ASSIGNMENT) {
            return false;
        }
        return markbookWith(id)
                .filter(markbook -> problem.names().stream().anyMatch(name -> markbook.hasLine(id, name))
                        || hasItsCode(markbook, problem))
                .isPresent();
    }

    // A line with no name, or a garbled one, is known by its code. Under another pupil's name it is still a problem.
    private static boolean hasItsCode(Markbook markbook, ImportProblem problem) {
        boolean unnamed = problem.cause() == ImportProblem.Cause.OLD_ENCODING
                || (problem.cause() == ImportProblem.Cause.NAMELESS
                        && problem.names().stream()
                                .allMatch(
                                        name -> markbook.register().called(name).isEmpty()));
        String text = problem.text().toUpperCase(Locale.ROOT).replace(' ', '-');
        return unnamed && markbook.handIns().stream().anyMatch(line -> text.endsWith(line.code()));
    }
}
