package hunch.app.cli;

import hunch.app.messages.Messages;
import java.io.PrintWriter;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What {@code --help} and {@code --version} print. */
final class Help {
    private Help() {}

    static void usage(CommandLine command, Messages messages, PrintWriter out) {
        command.setResourceBundle(messages.bundle()).setSeparator(" ");
        command.getSubcommands().values().forEach(child -> describe(child, messages));
        describe(command, messages)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .synopsisHeading(messages.text("cli.help.usage") + " ")
                .descriptionHeading("%n")
                .parameterListHeading("%n")
                .optionListHeading("%n" + messages.text("cli.help.options") + "%n")
                .commandListHeading("%n" + messages.text("cli.help.commands") + "%n")
                .footerHeading("%n")
                .footer(messages.text("cli.help.status"));
        if (!command.getSubcommands().isEmpty()) {
            command.getCommandSpec()
                    .usageMessage()
                    .footerHeading("%n" + messages.text("cli.help.more", optionsBelow(command)) + "%n%n");
        }
        command.usage(out, CommandLine.Help.Ansi.OFF);
    }

    private static UsageMessageSpec describe(CommandLine command, Messages messages) {
        return command.getCommandSpec()
                .usageMessage()
                .description(messages.text(command.<Command>getCommand().about()));
    }

    private static String optionsBelow(CommandLine parent) {
        return parent.getCommandSpec().options().stream()
                .filter(OptionSpec::hidden)
                .map(OptionSpec::longestName)
                .sorted()
                .collect(Collectors.joining(", "));
    }
}
