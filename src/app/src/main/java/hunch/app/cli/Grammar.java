package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.app.model.StoredNames;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import hunch.core.input.Typed;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands, and how their words and options are read. */
final class Grammar {
    private final CommandLine root = new CommandLine(spec(new MenuCommand()).name("hunch"));

    Grammar() {
        var assign = new CommandLine(spec(new GameGroup("school.about.assign", "cli.gameMissing")));
        var hide = new CommandLine(spec(new GameGroup("cli.hide.about", "cli.hide.gameMissing")));
        for (GuessGame game : GuessGame.values()) {
            assign.addSubcommand(game.id(), spec(new AssignCommand(game)));
            hide.addSubcommand(game.id(), spec(HideCommand.of(game)));
            root.addSubcommand(game.id(), spec(GuessCommand.of(game)));
        }
        hide.addSubcommand("detective", spec(HideCommand.ofDetective()));
        root.addSubcommand("lotto", spec(new LottoCommand()))
                .addSubcommand("detective", spec(new DetectiveCommand()))
                .addSubcommand("yours", spec(new YoursCommand()))
                .addSubcommand("daily", spec(new DailyCommand()))
                .addSubcommand("code", spec(new CodeCommand()))
                .addSubcommand("hide", hide)
                .addSubcommand("odds", spec(new OddsCommand()))
                .addSubcommand("history", spec(new HistoryCommand()))
                .addSubcommand("assign", assign)
                .addSubcommand("marks", spec(new MarksCommand()));
        acceptOptionsOfSubcommands(root);
        // These reach only the subcommands that are already there.
        root.setExpandAtFiles(false)
                .setSubcommandsCaseInsensitive(true)
                .setAllowSubcommandsAsOptionParameters(true)
                .registerConverter(
                        Integer.class, text -> Typed.wholeNumber(text, -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT))
                .registerConverter(Long.class, text -> Long.valueOf(text.strip()))
                .registerConverter(Host.class, text -> constant(Host.class, text))
                .registerConverter(DailyKind.class, text -> constant(DailyKind.class, text))
                .registerConverter(Alphabet.class, text -> constant(Alphabet.class, text))
                .registerConverter(
                        Language.class,
                        text -> Language.of(text.strip().toLowerCase(Locale.ROOT))
                                .orElseThrow())
                .registerConverter(PlayerName.class, PlayerName::of)
                .registerConverter(Path.class, Grammar::path);
    }

    /** Fills in the command that the arguments name, and returns its part of the grammar. */
    CommandLine parse(List<String> args, Messages messages) {
        args.forEach(arg -> SystemText.requireDecoded(arg, messages));
        try {
            List<CommandLine> named =
                    root.parseArgs(args.toArray(String[]::new)).asCommandLineList();
            CommandLine last = named.get(named.size() - 1);
            named.forEach(command -> passOptionsDown(command, last));
            return last;
        } catch (ParameterException error) {
            Messages chosen = messages;
            for (CommandLine named = error.getCommandLine(); named != null; named = named.getParent()) {
                chosen = named.<Command>getCommand().messages(chosen);
            }
            throw new UsageException(new ParseErrors(chosen, this).explain(error));
        }
    }

    /** The option of that name, whichever command it goes with. */
    Optional<OptionSpec> option(String name) {
        return Optional.ofNullable(root.getCommandSpec().optionsMap().get(name));
    }

    // Options may stand before their command, so a parent reads those of all below it, and keeps them out of its help.
    private static void acceptOptionsOfSubcommands(CommandLine parent) {
        CommandSpec spec = parent.getCommandSpec();
        for (CommandLine child : parent.getSubcommands().values()) {
            acceptOptionsOfSubcommands(child);
            for (OptionSpec option : child.getCommandSpec().options()) {
                if (spec.findOption(option.longestName()) == null) {
                    spec.addOption(OptionSpec.builder(option.names())
                            .type(option.type())
                            .arity(option.arity())
                            .paramLabel(option.paramLabel())
                            .hidden(true)
                            .build());
                }
            }
        }
    }

    private static void passOptionsDown(CommandLine from, CommandLine command) {
        for (OptionSpec given : from.getParseResult().matchedOptions()) {
            OptionSpec own = command.getCommandSpec().findOption(given.longestName());
            if (own == null || own.hidden()) {
                throw new UnmatchedArgumentException(command, List.of(given.longestName()));
            }
            if (!from.equals(command) && command.getParseResult().hasMatchedOption(own)) {
                throw new OverwrittenOptionException(
                        command, own, "option '" + own.longestName() + "' should be specified only once");
            }
            own.setValue(given.getValue());
        }
    }

    private static CommandSpec spec(Command command) {
        return CommandSpec.forAnnotatedObject(command);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String text) {
        return StoredNames.constant(type, text.strip());
    }

    private static Path path(String text) {
        if (text.isBlank()) {
            throw new InvalidPathException(text, "blank");
        }
        return Path.of(text);
    }
}
