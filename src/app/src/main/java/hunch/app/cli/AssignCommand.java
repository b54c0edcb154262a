package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.messages.PageWriter;
import hunch.app.model.AssignmentPage;
import hunch.app.model.GuessGame;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.PageFile;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.SimulatedPupils;
import hunch.core.guess.Rules;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hunch assign GAME}. */
final class AssignCommand extends Command {
    private final GuessGame game;

    @Mixin
    private final RuleOptions options;

    @Option(names = "--rounds", paramLabel = "N", descriptionKey = "school.flag.rounds", order = 30)
    private Integer rounds = Assignments.USUAL_ROUNDS;

    @Option(names = "--hints", descriptionKey = "school.flag.hints", order = 31)
    private boolean hints;

    @Option(names = "--title", paramLabel = "TEXT", descriptionKey = "school.flag.title", order = 32)
    private String title = "";

    @Option(names = "--page", paramLabel = "FILE", descriptionKey = "school.flag.page", order = 33)
    private @Nullable Path pageFile;

    @Option(names = "--instructions", paramLabel = "TEXT", descriptionKey = "school.flag.instructions", order = 34)
    private String instructions = "";

    @Mixin
    private final SeedOption seed = new SeedOption();

    AssignCommand(GuessGame game) {
        this.game = game;
        this.options = RuleOptions.of(game);
    }

    @Override
    String about() {
        return "school.about.assign";
    }

    @Override
    int run(Context context) {
        Messages messages = context.messages();
        Rules rules = options.rules(context).orElseGet(game::classic);
        checkPage(rules, messages);
        var launch = new Launch(dataFolder(messages), seed.value(), null, null, null, FrontEnd::menu);
        AppServices services = context.open(launch);
        Assignments assignments = services.assignments(Runnable::run);
        Assignment assignment = assignments.unused(rules, rounds, hints).join();
        var page = new AssignmentPage(assignment, Assignments.title(title), instructions, messages.language());
        if (pageFile != null) {
            try {
                PageWriter.save(page, pageFile);
            } catch (IOException unwritable) {
                return context.fail(Context.FAILED, messages.text("school.cannotSave", pageFile));
            }
            context.err().println(messages.text("school.pageAdvice"));
        }
        assignments.set(null, assignment, page.title(), page.instructions()).join();
        services.close().join();
        if (SimulatedPupils.isTooShort(rules, rounds)) {
            context.err().println(messages.text("school.tooShort"));
        }
        if (assignment.hasCode()) {
            context.out().println(messages.text("console.code", assignment.code()));
        }
        return context.written();
    }

    private void checkPage(Rules rules, Messages messages) {
        if (pageFile != null) {
            if (!PageFile.hasItsExtension(SystemText.requireWhole(pageFile, messages))) {
                throw new UsageException(messages.text("school.pageExtension"));
            }
        } else if (!ChallengeCode.canCarry(rules)) {
            throw new UsageException(messages.text("school.wordsNeedPage"));
        } else if (!instructions.isEmpty()) {
            throw new UsageException(messages.text("school.instructionsNeedPage"));
        }
    }
}
