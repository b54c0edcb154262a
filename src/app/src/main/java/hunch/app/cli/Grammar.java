package hunch.app.cli;

import hunch.app.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The shape of the command line, and its help. */
final class Grammar {
    private Grammar() {}

    static Optional<Invocation> parse(String[] args, Words words, LocalDate today, PrintWriter out)
            throws UsageException {
        var commandLine = new CommandLine(spec(words)).setExpandAtFiles(false);
        ParseResult parsed;
        try {
            parsed = commandLine.parseArgs(args);
        } catch (CommandLine.ParameterException malformed) {
            throw new UsageException(words.text("cli.malformed", String.valueOf(malformed.getMessage())));
        }
        if (parsed.isUsageHelpRequested()) {
            commandLine.setSeparator(" ").usage(out, CommandLine.Help.Ansi.OFF);
            return Optional.empty();
        }
        if (parsed.isVersionHelpRequested()) {
            out.println(words.text("cli.version", version()));
            return Optional.empty();
        }
        var flags = new EnumMap<Flag, String>(Flag.class);
        for (Flag flag : Flag.values()) {
            OptionSpec given = parsed.matchedOption(flag.option());
            if (given != null) {
                flags.put(flag, String.join("", given.originalStringValues()));
            }
        }
        return Optional.of(new Arguments(parsed.matchedPositionalValue(0, List.of()), flags, words).check(today));
    }

    private static CommandSpec spec(Words words) {
        CommandSpec spec = CommandSpec.create().name("hunch").mixinStandardHelpOptions(true);
        spec.usageMessage()
                .customSynopsis(words.text("cli.synopsis"))
                .description(words.text("cli.description"))
                .footer(words.text("cli.footer"))
                .sortOptions(false);
        spec.addPositional(PositionalParamSpec.builder()
                .type(List.class)
                .auxiliaryTypes(String.class)
                .arity("0..*")
                .hidden(true)
                .build());
        for (Flag flag : Flag.values()) {
            OptionSpec.Builder option = OptionSpec.builder(flag.option()).description(words.name("cli.flag", flag));
            if (flag.valueLabel().isEmpty()) {
                option.arity("0");
            } else {
                option.type(String.class).paramLabel(flag.valueLabel());
            }
            spec.addOption(option.build());
        }
        return spec;
    }

    private static String version() {
        try (InputStream text = Objects.requireNonNull(Grammar.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException brokenInstall) {
            throw new UncheckedIOException(brokenInstall);
        }
    }
}
