package hunch.app.desktop.base;

import hunch.app.store.History;
import hunch.app.text.ProblemWords;
import hunch.app.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;

/** The state and verbs of one screen or dialog. It is closed when that is left, and late answers then do nothing. */
public abstract class ViewModel {
    /** Writes a table. */
    protected interface CsvJob {
        void write(History history, Appendable out) throws IOException;
    }

    protected final Services services;
    protected final Navigator navigator;
    protected final Words words;
    private final ReadOnlyBooleanWrapper open = new ReadOnlyBooleanWrapper(true);

    protected ViewModel(Services services, Navigator navigator) {
        this.services = services;
        this.navigator = navigator;
        this.words = services.words();
    }

    public abstract String title();

    public Topic helpTopic() {
        return Topic.NUMBER;
    }

    public final void close() {
        open.set(false);
    }

    /** Asks the shell to close this dialog. */
    public final void dismiss() {
        navigator.closeDialog();
    }

    public final ObservableValue<Boolean> isOpen() {
        return open.getReadOnlyProperty();
    }

    /** Acts on the UI thread, unless the player has left by then. */
    protected final <T> void whenDone(CompletableFuture<T> work, Consumer<T> action) {
        services.whenDone(work, open::get, action);
    }

    /** Asks where to, and writes on the writer thread. Success goes to the caller, and a failure to the notices. */
    protected final void saveCsv(String suggestedName, CsvJob job, Consumer<String> confirm) {
        services.natives()
                .chooseCsvFile(suggestedName)
                .ifPresent(file -> whenDone(services.journal().ask(history -> write(file, history, job)), written -> {
                    services.notices().setLatest(written ? "" : words.text("common.csvFailed", file));
                    confirm.accept(
                            written
                                    ? words.text(
                                            "common.csvSaved", ProblemWords.quote(String.valueOf(file.getFileName())))
                                    : "");
                }));
    }

    private static boolean write(Path file, History history, CsvJob job) {
        try (Writer out = Files.newBufferedWriter(file)) {
            job.write(history, out);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }
}
