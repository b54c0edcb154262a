package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.model.AssignmentPage;
import hunch.app.service.school.PageFile;
import hunch.app.service.school.documents.DocumentException;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.RefusedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** An assignment's page, given where a code may stand. */
final class PageArgument {
    private PageArgument() {}

    /** Empty if the word is to be taken for a code. Throws {@link UsageException} for a file that is no good page. */
    static Optional<AssignmentPage> read(String word, Messages messages) {
        try {
            Path file = Path.of(word);
            return PageFile.hasItsExtension(file)
                            || (Files.isRegularFile(file) && codeIn(word).isEmpty())
                    ? Optional.of(PageFile.read(SystemText.requireWhole(file, messages)))
                    : Optional.empty();
        } catch (InvalidPathException noFile) {
            return Optional.empty();
        } catch (DocumentException bad) {
            throw new UsageException(
                    messages.text("school.problem", word, new SchoolMessages(messages).cause(bad.problem())));
        }
    }

    static Optional<String> codeIn(String text) {
        try {
            return Optional.of(ChallengeCode.find(text).code());
        } catch (RefusedException none) {
            return Optional.empty();
        }
    }
}
