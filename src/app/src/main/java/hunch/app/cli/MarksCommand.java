package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.model.AssignmentPage;
import hunch.app.model.ImportProblem;
import hunch.app.model.Pupil;
import hunch.app.model.PupilMark;
import hunch.app.service.export.TableWriter;
import hunch.app.service.school.HandInReader;
import hunch.app.service.school.ImportResult;
import hunch.app.service.school.MarksExport;
import hunch.app.service.school.PageFile;
import hunch.app.service.school.Register;
import hunch.app.service.school.RegisterException;
import hunch.app.service.school.RegisterReader;
import hunch.app.service.school.documents.FileListing;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandInMatcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hunch marks CODE FILE...}. It marks just what it is given, and keeps nothing. */
final class MarksCommand extends Command {
    // More than the longest code has characters.
    private static final int MOST_WORDS = 40;
    // A folder may hold other files beside the work. They are mentioned, but no line was lost in them.
    private static final Set<ImportProblem.Cause> HARMLESS =
            Set.of(ImportProblem.Cause.NO_LINE, ImportProblem.Cause.ROW_WITHOUT_LINE);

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

    @Option(names = "--class", paramLabel = "REGISTER", descriptionKey = "school.flag.class", order = 31)
    private @Nullable Path registerFile;

    @Override
    String about() {
        return "school.about.marks";
    }

    @Override
    int run(Context context) throws IOException {
        Messages messages = context.messages();
        Optional<AssignmentPage> page = PageArgument.read(code, messages);
        if (page.isEmpty()) {
            joinCode();
        }
        if (files.isEmpty()) {
            throw new UsageException(messages.text("school.marksUsage"));
        }
        Assignment assignment = page.map(AssignmentPage::assignment).orElseGet(() -> Assignment.parse(code));
        var school = new SchoolMessages(messages);
        Register register = register(messages);
        var listing = new FileListing(files.stream()
                .map(file -> SystemText.requireWhole(file, messages))
                .toList());
        if (output != null) {
            requireNoInput(SystemText.requireWhole(output, messages), listing, assignment, messages);
        }
        if (registerFile != null) {
            listing.leaveOut(registerFile);
        }
        ImportResult found =
                new HandInReader(new HandInMatcher(List.of(assignment), any -> register.spellings())).files(listing);
        Set<Pupil> done = found.handIns().stream()
                .flatMap(handIn -> register.only(handIn.pupil()).stream())
                .collect(Collectors.toSet());
        List<ImportProblem> problems = found.problems().stream()
                .filter(problem -> problem.cause() != ImportProblem.Cause.ROW_WITHOUT_LINE
                        || problem.names().stream()
                                .flatMap(name -> register.only(name).stream())
                                .noneMatch(done::contains))
                .toList();
        problems.forEach(problem -> context.err().println(school.problem(problem)));
        if (found.has(ImportProblem.Cause.TOO_MANY_FILES)) {
            return Context.FAILED;
        }
        if (found.handIns().isEmpty() && output != null) {
            return context.fail(Context.FAILED, messages.text("school.nothingSaved", output));
        }
        int status = write(
                MarksExport.of(
                        register, found.handIns().stream().map(PupilMark::of).toList()),
                context);
        boolean allMarked = problems.stream().map(ImportProblem::cause).allMatch(HARMLESS::contains);
        return allMarked && !found.handIns().isEmpty() ? status : Context.FAILED;
    }

    private Register register(Messages messages) {
        if (registerFile == null) {
            return new Register(List.of());
        }
        try {
            return new Register(RegisterReader.read(SystemText.requireWhole(registerFile, messages)).stream()
                    .map(Pupil::named)
                    .toList());
        } catch (RegisterException refused) {
            throw new UsageException(
                    messages.text("school.problem", registerFile, new SchoolMessages(messages).of(refused)));
        }
    }

    // An earlier run's marks may be read and replaced, since each row carries its line.
    private void requireNoInput(Path target, FileListing inputs, Assignment assignment, Messages messages)
            throws IOException {
        if (!Files.isRegularFile(target)) {
            return;
        }
        boolean isRegister = registerFile != null && Files.isSameFile(registerFile, target);
        if (isRegister
                || PageFile.looksLikeOne(target)
                || (inputs.contains(target) && !MarksExport.canBeRemade(target, assignment))) {
            throw new UsageException(messages.text("school.outputIsInput", target));
        }
    }

    /** A code typed with spaces arrives as several words, and all but the first have been taken for files. */
    private void joinCode() {
        if (PageArgument.codeIn(code).isPresent()) {
            return;
        }
        var typed = new StringBuilder(code);
        for (int taken = 1; taken <= Math.min(files.size(), MOST_WORDS); taken++) {
            String text = typed.append(' ').append(files.get(taken - 1)).toString();
            // The words must be the code and no more, since a file may be named after it.
            if (PageArgument.codeIn(text)
                    .map(MarksCommand::bare)
                    .filter(bare(text)::equalsIgnoreCase)
                    .isPresent()) {
                code = text;
                files.subList(0, taken).clear();
                return;
            }
        }
    }

    private static String bare(String code) {
        return code.replaceAll("[\\s-]", "");
    }

    private int write(MarksExport marks, Context context) throws IOException {
        if (output == null) {
            TableWriter.csv(marks, context.out());
            return context.written();
        }
        try {
            TableWriter.save(marks, output);
            return Context.OK;
        } catch (IOException unwritable) {
            return context.fail(Context.FAILED, context.messages().text("school.cannotSave", output));
        }
    }
}
