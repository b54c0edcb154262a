package hunch.app.cli;

import hunch.app.model.Stored;
import hunch.app.play.Days;
import hunch.app.play.Request;
import hunch.app.text.ProblemWords;
import hunch.app.text.Words;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import hunch.core.lotto.Lottery;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives the words and options of a command line their meaning, or says why they have none. */
record Arguments(List<String> positional, Map<Flag, String> flags, Words words) {
    private static final int MAX_DRAWS = 2_000_000_000;

    Invocation check(LocalDate today) throws UsageException {
        Request.Command command = command();
        requireFlagsToApply(command);
        try {
            var request = new Request(
                    command,
                    rules(command),
                    lottery(command),
                    command == Request.Command.DAILY ? day(today) : null,
                    command == Request.Command.CODE ? code() : null,
                    path(Flag.LETTERS),
                    seed());
            Integer draws = has(Flag.DRAWS) ? number(Flag.DRAWS, 0, 0, MAX_DRAWS) : null;
            return new Invocation(request, has(Flag.CONSOLE), has(Flag.REVIEW), path(Flag.DATA_DIR), draws);
        } catch (RefusedException refused) {
            throw new UsageException(words.problems().of(refused.refusal()));
        }
    }

    private Request.Command command() throws UsageException {
        if (positional.isEmpty()) {
            return Request.Command.HOME;
        }
        Request.Command command = named(Request.Command.values(), positional.get(0))
                .filter(found -> found != Request.Command.HOME)
                .orElseThrow(() -> refusal("cli.unknownCommand", positional.get(0)));
        // A code may be typed with spaces, and so arrive as several words.
        int allowed = switch (command) {
            case CODE -> positional.size();
            case DAILY -> 2;
            default -> 1;
        };
        if (positional.size() > allowed) {
            throw refusal("cli.extraWord", positional.get(allowed));
        }
        return command;
    }

    private void requireFlagsToApply(Request.Command command) throws UsageException {
        for (Flag flag : flags.keySet()) {
            if (!flag.goesWith(command)) {
                String key = command == Request.Command.HOME ? "cli.needsCommand" : "cli.doesNotApply";
                throw new UsageException(words.text(key, flag.option(), Stored.name(command)));
            }
        }
        if (has(Flag.REVIEW) && !has(Flag.CONSOLE)) {
            throw new UsageException(words.text("cli.reviewNeedsConsole"));
        }
    }

    private @Nullable Rules rules(Request.Command command) throws UsageException {
        boolean guessing = command == Request.Command.NUMBER || command == Request.Command.LETTER;
        if (!guessing || !has(Flag.FROM, Flag.TO, Flag.GUESSES, Flag.HOST)) {
            return null;
        }
        Scale scale = command == Request.Command.LETTER
                ? Scale.LETTERS
                : new Scale.Numbers(number(Flag.FROM, Rules.CLASSIC_FROM), number(Flag.TO, Rules.CLASSIC_TO));
        String hostName = flags.getOrDefault(Flag.HOST, Host.FAIR.name());
        Host host = named(Host.values(), hostName).orElseThrow(() -> refusal("cli.unknownHost", hostName));
        return new Rules(
                scale, number(Flag.GUESSES, Coach.justEnough(scale, host).guesses()), host);
    }

    private @Nullable Lottery lottery(Request.Command command) throws UsageException {
        if (!Flag.PICKS.goesWith(command) || !has(Flag.PICKS, Flag.FROM, Flag.TO, Flag.REPEATS)) {
            return null;
        }
        Lottery classic = Lottery.CLASSIC;
        return new Lottery(
                number(Flag.PICKS, classic.picks()),
                number(Flag.FROM, classic.from()),
                number(Flag.TO, classic.to()),
                has(Flag.REPEATS));
    }

    private @Nullable LocalDate day(LocalDate today) throws UsageException {
        if (positional.size() == 1) {
            return null;
        }
        Optional<String> problem = words.problems().ofDay(positional.get(1), today);
        if (problem.isPresent()) {
            throw new UsageException(problem.get());
        }
        return Days.parse(positional.get(1)).orElseThrow();
    }

    private Setup code() throws UsageException {
        if (positional.size() == 1) {
            throw new UsageException(words.text("cli.codeMissing"));
        }
        return ChallengeCode.parse(String.join("", positional.subList(1, positional.size())));
    }

    private @Nullable Long seed() throws UsageException {
        String text = flags.get(Flag.SEED);
        try {
            return text == null ? null : Long.valueOf(text.strip());
        } catch (NumberFormatException notANumber) {
            throw refusal("cli.badSeed", String.valueOf(text));
        }
    }

    private @Nullable Path path(Flag flag) throws UsageException {
        String text = flags.get(flag);
        var unusable = new UsageException(words.text("cli.badPath", flag.option()));
        if (text != null && text.isBlank()) {
            throw unusable;
        }
        try {
            return text == null ? null : Path.of(text);
        } catch (InvalidPathException impossible) {
            throw unusable;
        }
    }

    private int number(Flag flag, int fallback) throws UsageException {
        return number(flag, fallback, -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT);
    }

    private int number(Flag flag, int fallback, int min, int max) throws UsageException {
        String text = flags.get(flag);
        try {
            return text == null ? fallback : Typed.wholeNumber(text, min, max);
        } catch (RefusedException refused) {
            throw new UsageException(
                    words.text("common.about", flag.option(), words.problems().of(refused.refusal())));
        }
    }

    private boolean has(Flag... anyOf) {
        return Arrays.stream(anyOf).anyMatch(flags::containsKey);
    }

    private UsageException refusal(String key, String typed) {
        return new UsageException(words.text(key, ProblemWords.quote(typed)));
    }

    private static <E extends Enum<E>> Optional<E> named(E[] constants, String name) {
        return Arrays.stream(constants)
                .filter(constant -> constant.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }
}
