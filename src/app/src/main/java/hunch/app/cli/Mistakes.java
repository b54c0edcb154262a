package hunch.app.cli;

import hunch.app.model.Language;
import hunch.app.model.Stored;
import hunch.app.text.ProblemWords;
import hunch.app.text.Words;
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
record Mistakes(Words words, Grammar grammar) {
    String explain(ParameterException mistake) {
        Optional<String> plain = Optional.empty();
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            plain = stray(unmatched.getUnmatched().get(0), unmatched.isUnknownOption(), mistake.getCommandLine());
        } else if (mistake.getArgSpec() instanceof OptionSpec option && mistake.getValue() != null) {
            plain = Optional.of(badValue(option, mistake));
        }
        return plain.orElseGet(() -> words.text("cli.malformed", String.valueOf(mistake.getMessage())));
    }

    private Optional<String> stray(String arg, boolean likeAnOption, CommandLine command) {
        boolean needsCommand = !command.getSubcommands().isEmpty();
        if (likeAnOption) {
            return grammar.option(arg.replaceFirst("(?s)=.*", ""))
                    .map(option -> words.text(
                            needsCommand ? "cli.needsCommand" : "cli.doesNotApply",
                            option.longestName(),
                            command.getCommandSpec().qualifiedName().replace("hunch ", "")));
        }
        return Optional.of(
                needsCommand
                        ? words.text(
                                "cli.unknownCommand",
                                ProblemWords.quote(arg),
                                either(command.getSubcommands().keySet()))
                        : words.text("cli.extraWord", ProblemWords.quote(arg)));
    }

    private String badValue(OptionSpec option, ParameterException mistake) {
        if (mistake.getCause() instanceof RefusedException refused) {
            return words.text(
                    "common.about", option.longestName(), words.problems().of(refused.refusal()));
        }
        String typed = ProblemWords.quote(mistake.getValue());
        return switch (option.longestName()) {
            case "--host" -> words.text("cli.unknownHost", typed);
            case "--language" ->
                words.text(
                        "cli.unknownLanguage",
                        typed,
                        either(Language.all().stream().map(Language::id).toList()));
            case "--alphabet" -> words.text("cli.unknownAlphabet", typed, either(Alphabet.values()));
            case "--seed" -> words.text("cli.badSeed", typed);
            default ->
                option.type() == Path.class
                        ? words.text("cli.badPath", option.longestName())
                        : words.text("cli.malformed", String.valueOf(mistake.getMessage()));
        };
    }

    private String either(Enum<?>[] constants) {
        return either(Stream.of(constants).map(Stored::name).toList());
    }

    private String either(Collection<String> choices) {
        var others = new ArrayList<>(choices);
        String last = others.remove(others.size() - 1);
        return words.text("cli.either", String.join(", ", others), last);
    }
}
