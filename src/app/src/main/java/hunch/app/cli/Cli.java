package hunch.app.cli;

import hunch.app.messages.BundledText;
import hunch.app.messages.Messages;
import hunch.app.model.UnreadableException;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** Reads a command line, and runs it. */
public final class Cli {
    private Cli() {}

    /** Runs the arguments, and returns the exit status. */
    public static int run(List<String> args, Context context) {
        try {
            // With no arguments picocli stays unloaded, which the first frame gains from.
            return args.isEmpty() ? execute(new MenuCommand(), context) : parseAndExecute(args, context);
        } catch (UsageException refused) {
            return context.fail(Context.BAD_USAGE, String.valueOf(refused.getMessage()));
        } finally {
            context.out().flush();
        }
    }

    private static int parseAndExecute(List<String> args, Context context) {
        CommandLine parsed = new Grammar().parse(args, context.messages());
        Command command = parsed.getCommand();
        Messages messages = command.messages(context.messages());
        if (command.wantsHelp()) {
            Help.usage(parsed, messages, context.out());
            return Context.OK;
        }
        if (command.wantsVersion()) {
            context.out().println(messages.text("cli.version", BundledText.version()));
            return Context.OK;
        }
        return execute(command, context.withMessages(messages));
    }

    private static int execute(Command command, Context context) {
        try {
            return command.run(context);
        } catch (UsageException refused) {
            throw refused;
        } catch (RefusedException refused) {
            throw new UsageException(context.messages().problems().of(refused.refusal()));
        } catch (IOException unwritable) {
            return context.fail(Context.FAILED, context.messages().text("cli.cannotWrite"));
        } catch (RuntimeException | VirtualMachineError | LinkageError unexpected) {
            // The store has already said what it cannot read.
            if (unexpected instanceof UnreadableException || unexpected.getCause() instanceof UnreadableException) {
                return Context.FAILED;
            }
            new ErrorLog(command.dataFolder(context.messages()), context::messages, context.err()::println)
                    .uncaughtException(Thread.currentThread(), unexpected);
            return Context.FAILED;
        }
    }
}
