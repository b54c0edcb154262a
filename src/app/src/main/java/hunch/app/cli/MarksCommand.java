package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.service.export.Csv;
import hunch.app.service.export.Export;
import hunch.app.service.school.ImportProblem;
import hunch.app.service.school.ImportResult;
import hunch.app.service.school.Marks;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.ChallengeCode;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hunch marks CODE FILE...}. It marks just what it is given, and keeps nothing. */
final class MarksCommand extends Command {
    // More than the longest code has characters.
    private static final int MOST_WORDS = 40;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CODE",
            hideParamSyntax = true,
            descriptionKey = "school.word.code")
    private String code = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FILE_OR_FOLDER...",
            hideParamSyntax = true,
            descriptionKey = "school.word.files")
    private final List<Path> files = new ArrayList<>();

    @Option(names = "--output", paramLabel = "FILE", descriptionKey = "school.flag.output", order = 30)
    private @Nullable Path output;

    @Override
    String about() {
        return "school.about.marks";
    }

    @Override
    int run(Context context) throws IOException {
        Messages messages = context.messages();
        joinCode();
        if (files.isEmpty()) {
            throw new UsageException(messages.text("school.marksUsage"));
        }
        Assignment assignment = Assignment.parse(code);
        ImportResult pile = ImportResult.ofFiles(
                assignment,
                files.stream()
                        .map(file -> SystemText.requireWhole(file, messages))
                        .toList());
        pile.troubles().forEach(trouble -> context.err().println(new SchoolMessages(messages).trouble(trouble)));
        if (pile.has(ImportProblem.Cause.TOO_MANY_FILES)) {
            return Context.FAILED;
        }
        int status = write(new Marks(pile.handIns()), context);
        // A folder may hold other files beside the work. They are mentioned, but nobody's mark is missing for them.
        boolean allMarked =
                pile.troubles().stream().allMatch(trouble -> trouble.cause() == ImportProblem.Cause.NO_LINE);
        return allMarked && !pile.handIns().isEmpty() ? status : Context.FAILED;
    }

    /** A code typed with spaces arrives as several words, and all but the first have been taken for files. */
    private void joinCode() {
        if (codeIn(code).isPresent()) {
            return;
        }
        var typed = new StringBuilder(code);
        for (int taken = 1; taken <= Math.min(files.size(), MOST_WORDS); taken++) {
            String text = typed.append(' ').append(files.get(taken - 1)).toString();
            // The words must be the code and no more, since a file may be named after it.
            if (codeIn(text)
                    .map(MarksCommand::bare)
                    .filter(bare(text)::equalsIgnoreCase)
                    .isPresent()) {
                code = text;
                files.subList(0, taken).clear();
                return;
            }
        }
    }

    private static Optional<String> codeIn(String text) {
        try {
            return Optional.of(ChallengeCode.find(text).code());
        } catch (RefusedException none) {
            return Optional.empty();
        }
    }

    private static String bare(String code) {
        return code.replaceAll("[\\s-]", "");
    }

    private int write(Marks marks, Context context) throws IOException {
        if (output == null) {
            marks.writeCsv(context.out());
            return context.written();
        }
        try {
            Export.write(SystemText.requireWhole(output, context.messages()), Csv.forSpreadsheets(marks::writeCsv));
            return Context.OK;
        } catch (IOException unwritable) {
            return context.fail(Context.FAILED, context.messages().text("school.cannotSave", output));
        }
    }
}
