package hunch.app.cli;

import hunch.app.model.GuessGame;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.school.Assignments;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.SimulatedPupils;
import hunch.core.guess.Rules;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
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
        Rules rules = options.rules(context).orElseGet(game::classic);
        if (!ChallengeCode.canCarry(rules)) {
            throw new RefusedException(new Refusal.ListNotInCode());
        }
        var launch = new Launch(dataFolder(context.messages()), seed.value(), null, null, null, FrontEnd::menu);
        Assignment assignment = context.open(launch)
                .assignments(Runnable::run)
                .create(null, title, rules, rounds, hints)
                .join();
        if (SimulatedPupils.isTooShort(rules, rounds)) {
            context.err().println(context.messages().text("school.tooShort"));
        }
        context.out().println(context.messages().text("console.code", assignment.code()));
        return context.written();
    }
}
