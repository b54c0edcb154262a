package hunch.app.service.school;

import hunch.app.model.ImportProblem;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import java.util.List;
import java.util.stream.Stream;

/** All that was found in some text or files: the good lines, replayed, and what was wrong with the rest. */
public record ImportResult(List<HandIn> handIns, List<ImportProblem> problems) {
    static ImportResult of(ImportProblem problem) {
        return new ImportResult(List.of(), List.of(problem));
    }

    /** The same line twice is kept once. */
    static ImportResult joined(List<ImportResult> parts) {
        return new ImportResult(
                parts.stream()
                        .flatMap(part -> part.handIns().stream())
                        .distinct()
                        .toList(),
                parts.stream().flatMap(part -> part.problems().stream()).toList());
    }

    /** With the first of its problems, and in place of the rest one that says that there are more. */
    ImportResult limitedTo(int most, String source) {
        return problems.size() <= most
                ? this
                : new ImportResult(
                        handIns,
                        Stream.concat(
                                        problems.stream().limit(most),
                                        Stream.of(ImportProblem.of(ImportProblem.Cause.TOO_MANY_PROBLEMS, source)))
                                .toList());
    }

    public boolean isEmpty() {
        return handIns.isEmpty() && problems.isEmpty();
    }

    public boolean has(ImportProblem.Cause cause) {
        return problems.stream().anyMatch(problem -> problem.cause() == cause);
    }

    /** If every good line is for one assignment, takes the problems that name none to be about that one too. */
    ImportResult withLikelyAssignment() {
        List<Assignment> assignments =
                handIns.stream().map(HandIn::assignment).distinct().toList();
        if (assignments.size() != 1) {
            return this;
        }
        String id = assignments.get(0).id();
        return new ImportResult(
                handIns,
                problems.stream()
                        .map(problem -> problem.assignmentId() == null
                                        && problem.cause() != ImportProblem.Cause.OTHER_ASSIGNMENT
                                ? problem.meantFor(id)
                                : problem)
                        .toList());
    }
}
