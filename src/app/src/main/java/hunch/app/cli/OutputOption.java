package hunch.app.cli;

import hunch.app.messages.Messages;
import hunch.app.service.export.ExportTable;
import hunch.app.service.export.TableWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's table goes. */
final class OutputOption {
    @Option(names = "--output", paramLabel = "FILE", descriptionKey = "cli.flag.output", order = 40)
    private @Nullable Path file;

    /** Refuses a name that says no format, which also keeps a slip from replacing a file of another kind. */
    void check(Messages messages) {
        if (file != null
                && !TableWriter.EXTENSIONS.contains(TableWriter.extension(SystemText.requireWhole(file, messages)))) {
            throw new UsageException(messages.text("cli.outputExtension"));
        }
    }

    /** Saves the table, or without the option prints it as CSV. Returns the exit status. */
    int write(ExportTable table, Context context) throws IOException {
        if (file == null) {
            TableWriter.csv(table, context.out());
            return context.written();
        }
        try {
            TableWriter.save(table, file);
            return Context.OK;
        } catch (IOException unwritable) {
            return context.fail(Context.FAILED, context.messages().text("common.saveFailed", file));
        }
    }
}
