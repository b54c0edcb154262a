package hunch.app.cli;

import hunch.app.text.Words;
import java.io.PrintWriter;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What {@code --help} and {@code --version} print. */
final class Help {
    private Help() {}

    static void usage(CommandLine command, Words words, PrintWriter out) {
        command.setResourceBundle(words.bundle()).setSeparator(" ");
        command.getSubcommands().values().forEach(child -> describe(child, words));
        describe(command, words)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .synopsisHeading(words.text("cli.help.usage") + " ")
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .optionListHeading("%n" + words.text("cli.help.options") + "%n")
                .commandListHeading("%n" + words.text("cli.help.commands") + "%n")
                .footerHeading("%n")
                .footer(words.text("cli.help.status"));
        if (!command.getSubcommands().isEmpty()) {
            command.getCommandSpec()
                    .usageMessage()
                    .footerHeading("%n" + words.text("cli.help.more", optionsBelow(command)) + "%n%n");
        }
        command.usage(out, CommandLine.Help.Ansi.OFF);
    }

    private static UsageMessageSpec describe(CommandLine command, Words words) {
        return command.getCommandSpec()
                .usageMessage()
                .description(words.text(command.<Command>getCommand().about()));
    }

    private static String optionsBelow(CommandLine parent) {
        return Grammar.family(parent)
                .flatMap(command -> command.getCommandSpec().options().stream())
                .map(OptionSpec::longestName)
                .filter(name -> parent.getCommandSpec().findOption(name) == null)
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
    }
}
