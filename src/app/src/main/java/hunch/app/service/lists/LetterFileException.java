package hunch.app.service.lists;

import java.nio.file.Path;

/** A letter list that cannot be used. Its messages call it that, as the terminal's lines are promised to. */
public final class LetterFileException extends TextFileException {
    private static final long serialVersionUID = 1;

    LetterFileException(Path file, TextFileException problem) {
        super(problem.fault(), file, problem.getCause());
    }
}
