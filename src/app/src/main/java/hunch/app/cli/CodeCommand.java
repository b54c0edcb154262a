package hunch.app.cli;

import hunch.app.model.AssignmentPage;
import hunch.app.service.launch.FrontEnd;
import hunch.core.challenge.ChallengeCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code hunch code CODE}, or a page in place of the code. */
final class CodeCommand extends GameCommand {
    // A code may be typed with spaces, and so arrive as several words.
    @Parameters(paramLabel = "CODE", hideParamSyntax = true, descriptionKey = "cli.word.code")
    private final List<String> parts = new ArrayList<>();

    @Mixin
    private final ReviewOption review = new ReviewOption();

    @Override
    String about() {
        return "cli.about.code";
    }

    @Override
    Consumer<FrontEnd> opening(Context context) {
        if (parts.isEmpty()) {
            throw new UsageException(context.messages().text("cli.codeMissing"));
        }
        String typed = String.join(" ", parts);
        Optional<AssignmentPage> page = PageArgument.read(typed, context.messages());
        if (page.isPresent()) {
            return front -> front.page(page.get());
        }
        String code = ChallengeCode.find(typed).code();
        return front -> front.code(code);
    }

    @Override
    boolean review() {
        return review.wanted();
    }
}
