package hunch.app.service.school.documents;

import hunch.app.model.ImportProblem;
import org.jspecify.annotations.Nullable;

/** A file that cannot be read as text. */
public final class DocumentException extends Exception {
    private static final long serialVersionUID = 1;

    private final ImportProblem.Cause problem;

    public DocumentException(ImportProblem.Cause problem) {
        this(problem, null);
    }

    public DocumentException(ImportProblem.Cause problem, @Nullable Throwable cause) {
        super(problem.name(), cause);
        this.problem = problem;
    }

    public ImportProblem.Cause problem() {
        return problem;
    }

    /** Whether the whole of the chosen file is refused, and not only the member that was being read. */
    boolean endsTheFile() {
        return problem == ImportProblem.Cause.TOO_MANY_MEMBERS || problem == ImportProblem.Cause.TOO_MUCH_TO_UNPACK;
    }
}
