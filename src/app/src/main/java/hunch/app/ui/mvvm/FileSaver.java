package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.app.messages.ProblemMessages;
import hunch.app.service.export.ExportTable;
import hunch.app.service.export.TableWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

/** Saves to a file of the player's choice, in the background. The caller confirms a success; a failure is a notice. */
public record FileSaver(ViewContext context, PlatformServices platform, Executor worker) {
    /** Writes the file, all of it or nothing. */
    public interface Job {
        void writeTo(Path file) throws IOException;
    }

    /** Offers a workbook first, and CSV. The suggested name has no extension. */
    public void saveTable(String suggestedName, ExportTable table, Consumer<String> confirm) {
        save(suggestedName, TableWriter.EXTENSIONS, file -> TableWriter.save(table, file), confirm);
    }

    public void saveFile(String suggestedName, Job job, Consumer<String> confirm) {
        save(suggestedName, List.of(FilenameUtils.getExtension(suggestedName)), job, confirm);
    }

    private void save(String suggestedName, List<String> extensions, Job job, Consumer<String> confirm) {
        Messages messages = context.messages();
        platform.chooseTarget(messages.text("common.save"), suggestedName, extensions)
                .ifPresent(chosen -> {
                    Path file = withExtension(chosen, extensions);
                    context.newTask().await(CompletableFuture.supplyAsync(() -> write(file, job), worker), written -> {
                        String name = ProblemMessages.quote(String.valueOf(file.getFileName()));
                        context.navigator().notice(written ? "" : messages.text("common.saveFailed", file));
                        confirm.accept(written ? messages.text("common.saved", name) : "");
                    });
                });
    }

    private static Path withExtension(PlatformServices.SaveTarget chosen, List<String> extensions) {
        Path file = chosen.file();
        String name = String.valueOf(file.getFileName());
        if (!extensions.contains(TableWriter.extension(file))) {
            return free(file, name, chosen.extension());
        }
        // Some choosers add the selected kind even to a name that ends in the other.
        Path typed = file.resolveSibling(withoutExtension(name));
        return extensions.contains(TableWriter.extension(typed))
                ? free(file, withoutExtension(withoutExtension(name)), TableWriter.extension(typed))
                : file;
    }

    private static String withoutExtension(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }

    // The chooser asked about replacing only the name that it gave, so any other must be a free one.
    private static Path free(Path beside, String name, String extension) {
        Path file = beside.resolveSibling(name + "." + extension);
        for (int copy = 2; Files.exists(file); copy++) {
            file = beside.resolveSibling(name + " (" + copy + ")." + extension);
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
