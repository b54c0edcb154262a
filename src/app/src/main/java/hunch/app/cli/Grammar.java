package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.model.Language;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import hunch.core.input.Typed;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The commands, and how their words and options are read. */
final class Grammar {
    private final CommandLine root = new CommandLine(spec(new MenuCommand()).name("hunch"));

    Grammar() {
        var assign = new CommandLine(spec(new AssignGroup()));
        for (GuessGame game : GuessGame.values()) {
            assign.addSubcommand(game.id(), spec(new AssignCommand(game)));
            root.addSubcommand(game.id(), spec(GuessCommand.of(game)));
        }
        root.addSubcommand("lotto", spec(new LottoCommand()))
                .addSubcommand("yours", spec(new YoursCommand()))
                .addSubcommand("daily", spec(new DailyCommand()))
                .addSubcommand("code", spec(new CodeCommand()))
                .addSubcommand("odds", spec(new OddsCommand()))
                .addSubcommand("history", spec(new HistoryCommand()))
                .addSubcommand("assign", assign)
                .addSubcommand("marks", spec(new MarksCommand()));
        // These reach only the subcommands that are already there.
        root.setExpandAtFiles(false)
                .registerConverter(
                        Integer.class, text -> Typed.wholeNumber(text, -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT))
                .registerConverter(Long.class, text -> Long.valueOf(text.strip()))
                .registerConverter(Host.class, text -> constant(Host.class, text))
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
            List<CommandLine> named = root.parseArgs(commandFirst(root, args).toArray(String[]::new))
                    .asCommandLineList();
            return named.get(named.size() - 1);
        } catch (ParameterException mistake) {
            Command command = mistake.getCommandLine().getCommand();
            throw new UsageException(new Mistakes(command.messages(messages), this).explain(mistake));
        }
    }

    /** The option of that name, whichever command it goes with. */
    Optional<OptionSpec> option(String name) {
        return family(root)
                .flatMap(command ->
                        Stream.ofNullable(command.getCommandSpec().optionsMap().get(name)))
                .findFirst();
    }

    // picocli would give the options before a command to its parent. Here they may stand on either side.
    private List<String> commandFirst(CommandLine parent, List<String> args) {
        int at = 0;
        while (at < args.size() && args.get(at).startsWith("-")) {
            at += 1 + option(args.get(at)).map(option -> option.arity().min()).orElse(0);
        }
        String name = at < args.size() ? args.get(at).strip().toLowerCase(Locale.ROOT) : "";
        CommandLine command = parent.getSubcommands().get(name);
        if (command == null) {
            return args;
        }
        var rest = new ArrayList<>(args);
        rest.remove(at);
        return Stream.concat(Stream.of(name), commandFirst(command, rest).stream())
                .toList();
    }

    /** A command and all below it. */
    static Stream<CommandLine> family(CommandLine parent) {
        return Stream.concat(
                Stream.of(parent), parent.getSubcommands().values().stream().flatMap(Grammar::family));
    }

    private static CommandSpec spec(Command command) {
        return CommandSpec.forAnnotatedObject(command);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, String text) {
        return Enum.valueOf(type, text.strip().toUpperCase(Locale.ROOT));
    }

    private static Path path(String text) {
        if (text.isBlank()) {
            throw new InvalidPathException(text, "blank");
        }
        return Path.of(text);
    }
}
