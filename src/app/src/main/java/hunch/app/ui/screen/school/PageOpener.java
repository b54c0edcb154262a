package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.model.AssignmentPage;
import hunch.app.model.ImportProblem;
import hunch.app.service.school.PageFile;
import hunch.app.service.school.documents.DocumentException;
import hunch.app.service.school.documents.FileListing;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Reads an assignment's page in the background, for a sheet that otherwise takes a typed code. */
public record PageOpener(ViewContext context, PlatformServices platform, Executor worker) {
    public void choose(Field feedback, Consumer<AssignmentPage> then) {
        platform.chooseFile(context.messages().text("school.openPage")).ifPresent(file -> open(file, feedback, then));
    }

    /** The feedback says why, if the file is no good page. */
    public void open(Path file, Field feedback, Consumer<AssignmentPage> then) {
        context.newTask().await(CompletableFuture.supplyAsync(() -> read(file, feedback, then), worker), Runnable::run);
    }

    private Runnable read(Path file, Field feedback, Consumer<AssignmentPage> then) {
        try {
            AssignmentPage page = PageFile.read(file);
            return () -> then.accept(page);
        } catch (DocumentException bad) {
            return () -> feedback.problemToMend(new SchoolMessages(context.messages())
                    .problem(ImportProblem.of(bad.problem(), FileListing.name(file))));
        }
    }
}
