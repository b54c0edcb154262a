package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.app.messages.ProblemMessages;
import hunch.app.service.export.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

/** Saves to a file of the player's choice, in the background. */
public record FileSaver(ViewContext context, PlatformServices platform, Executor worker) {
    /** Writes the file, all of it or nothing. */
    public interface Job {
        void writeTo(Path file) throws IOException;
    }

    /** A sentence about a saved file goes to the caller, and a failure to the notices. */
    public void save(String suggestedName, Export.Content content, Consumer<String> confirm) {
        saveFile(suggestedName, file -> Export.write(file, content), confirm);
    }

    public void saveFile(String suggestedName, Job job, Consumer<String> confirm) {
        Messages messages = context.messages();
        platform.chooseTarget(messages.text("common.save"), suggestedName).ifPresent(chosen -> {
            Path file = withExtension(chosen, FilenameUtils.getExtension(suggestedName));
            context.whenDone(CompletableFuture.supplyAsync(() -> write(file, job), worker), () -> true, written -> {
                context.navigator().notice(written ? "" : messages.text("common.saveFailed", file));
                confirm.accept(
                        written
                                ? messages.text(
                                        "common.saved", ProblemMessages.quote(String.valueOf(file.getFileName())))
                                : "");
            });
        });
    }

    // The chooser asked only about the name as typed, so a name that gains its extension must be a free one.
    private static Path withExtension(Path chosen, String extension) {
        String name = String.valueOf(chosen.getFileName());
        if (Files.exists(chosen) || name.toLowerCase(Locale.ROOT).endsWith("." + extension)) {
            return chosen;
        }
        Path file = chosen.resolveSibling(name + "." + extension);
        for (int copy = 2; Files.exists(file); copy++) {
            file = chosen.resolveSibling(name + " (" + copy + ")." + extension);
        }
        return file;
    }

    private static boolean write(Path file, Job job) {
        try {
            job.writeTo(file);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
