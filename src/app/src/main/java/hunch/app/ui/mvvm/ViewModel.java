package hunch.app.ui.mvvm;

import hunch.app.messages.Messages;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Navigator;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The state and commands of one screen or sheet. It is closed when that is left, and late answers then do nothing. */
public abstract class ViewModel {
    protected final Navigator navigator;
    protected final Messages messages;
    private final ViewContext context;
    private final BooleanProperty open = new SimpleBooleanProperty(true);

    protected ViewModel(ViewContext context) {
        this.context = context;
        this.navigator = context.navigator();
        this.messages = context.messages();
    }

    public abstract String getTitle();

    /** Override it too where the title changes, as when it arrives with the page's data. */
    public ObservableValue<String> titleProperty() {
        return new SimpleStringProperty(getTitle());
    }

    /** Null leaves the choice to the page beneath. */
    public @Nullable HelpTopic helpTopic() {
        return null;
    }

    /** Called once its page is shown. It must not navigate before that. */
    public void shown() {}

    /** Called on a screen when the player closes the result that was docked below it. */
    public void dockClosed() {}

    /** Copies the state of the view-model that this one replaces, after a change of language. */
    public void takeOver(ViewModel before) {}

    /** What to ask before this screen is left for another kind, if something would be lost. */
    public Optional<Confirmation> questionBeforeLeaving() {
        return Optional.empty();
    }

    /** Takes files that were dropped on the window, or returns false if it has no use for them. */
    public boolean drop(List<Path> files) {
        return false;
    }

    public final void close() {
        open.set(false);
    }

    public final boolean isOpen() {
        return open.get();
    }

    /** Closes the sheet in front. */
    public final void dismiss() {
        navigator.closeSheet();
    }

    protected final void onClose(Runnable action) {
        open.subscribe((was, now) -> action.run());
    }

    /** For work that may be requested again before it is done. Its answer is dropped once the page is closed. */
    protected final LatestTask newTask() {
        return new LatestTask(context.ui(), open::get);
    }

    /** Acts once a game is saved. If that fails, the player is told and the game goes on all the same. */
    protected final void whenSaved(CompletableFuture<?> saving, Runnable action) {
        newTask().await(saving, saved -> action.run(), () -> {
            navigator.notice(messages.text("result.notSaved"));
            action.run();
        });
    }

    /** Acts on the UI thread, unless the player has left by then. */
    protected final <T> void whenDone(CompletableFuture<T> work, Consumer<T> action) {
        newTask().await(work, action);
    }
}
