package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.messages.ProblemMessages;
import hunch.app.model.DailyKind;
import hunch.app.model.Language;
import hunch.app.model.StoredNames;
import hunch.core.guess.Alphabet;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says in one line why picocli refused a command line. */
record ParseErrors(Messages messages, Grammar grammar) {
    String explain(ParameterException error) {
        Optional<String> plain = Optional.empty();
        if (error instanceof UnmatchedArgumentException unmatched) {
            plain = unmatched(unmatched.getUnmatched().get(0), unmatched.isUnknownOption(), error.getCommandLine());
        } else if (error.getArgSpec() instanceof OptionSpec option && error.getValue() != null) {
            plain = Optional.of(badValue(option, error));
        }
        return plain.orElseGet(() -> messages.text("cli.malformed", String.valueOf(error.getMessage())));
    }

    private Optional<String> unmatched(String arg, boolean likeAnOption, CommandLine command) {
        boolean needsCommand = !command.getSubcommands().isEmpty();
        if (likeAnOption) {
            return grammar.option(arg.replaceFirst("(?s)=.*", ""))
                    .map(option -> messages.text(
                            needsCommand ? "cli.needsCommand" : "cli.doesNotApply",
                            option.longestName(),
                            command.getCommandSpec().qualifiedName().replace("hunch ", "")));
        }
        return Optional.of(
                needsCommand
                        ? messages.text(
                                "cli.unknownCommand",
                                ProblemMessages.quote(arg),
                                either(command.getSubcommands().keySet()))
                        : messages.text("cli.extraWord", ProblemMessages.quote(arg)));
    }

    private String badValue(OptionSpec option, ParameterException error) {
        if (error.getCause() instanceof RefusedException refused) {
            return messages.text(
                    "common.about", option.longestName(), messages.problems().of(refused.refusal()));
        }
        String typed = ProblemMessages.quote(error.getValue());
        return switch (option.longestName()) {
            case "--host" -> messages.text("cli.unknownHost", typed);
            case "--language" ->
                messages.text(
                        "cli.unknownLanguage",
                        typed,
                        either(Language.all().stream().map(Language::id).toList()));
            case "--alphabet" -> messages.text("cli.unknownAlphabet", typed, either(Alphabet.values()));
            case "--game" -> messages.text("cli.unknownDaily", typed, either(DailyKind.values()));
            case "--seed" -> messages.text("cli.badSeed", typed);
            default ->
                option.type() == Path.class
                        ? messages.text("cli.badPath", option.longestName())
                        : messages.text("cli.malformed", String.valueOf(error.getMessage()));
        };
    }

    private String either(Enum<?>[] constants) {
        return either(Stream.of(constants).map(StoredNames::name).toList());
    }

    private String either(Collection<String> choices) {
        var others = new ArrayList<>(choices);
        String last = others.remove(others.size() - 1);
        return messages.text("cli.either", String.join(", ", others), last);
    }
}
