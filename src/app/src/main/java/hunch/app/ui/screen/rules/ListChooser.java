package hunch.app.ui.screen.rules;

import hunch.app.messages.Messages;
import hunch.app.service.lists.TextFile;
import hunch.app.service.lists.TextFileException;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Rules;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the list that secrets come from, on the rules sheet. It holds an opened list as text, so that a list
 * refused in one alphabet is read again as soon as another is chosen. Nothing is remembered until {@link #keep}.
 *
 * @param <L> a parsed list
 */
public abstract class ListChooser<L> {
    /** A list's text, and the name of the file that it came from. */
    record ListText(String name, String text) {}

    /** A text in one alphabet: its list, or why it is none. */
    private record Parsed<L>(Alphabet alphabet, @Nullable L list, String problem) {}

    /** What the card shows. */
    public record State(String name, boolean own, boolean usable) {
        public String getName() {
            return name;
        }

        public boolean isOwn() {
            return own;
        }

        public boolean isUsable() {
            return usable;
        }
    }

    final Messages messages;
    final GuessForm form;

    private final PlatformServices platform;
    private final Executor worker;
    private final LatestTask loading;
    private final LatestTask reading;
    private final Field note = new Field();
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new State("", false, true));
    private @Nullable ListText text;
    private @Nullable Parsed<L> parsed;
    private @Nullable Runnable whenRead;
    private String fileProblem = "";
    private boolean changed;

    ListChooser(ViewContext context, PlatformServices platform, Executor worker, GuessForm form) {
        this.messages = context.messages();
        this.platform = platform;
        this.worker = worker;
        this.form = form;
        loading = context.newTask();
        reading = context.newTask();
    }

    /** Runs on the worker. Throws {@link RefusedException} for a list that cannot be used. */
    abstract L parse(ListText list, Alphabet alphabet);

    /** Puts an own list to use, and returns a line about it. */
    abstract String useOwn(L list);

    /** Goes without an own list, and tells {@link #show} or {@link #showProblem} what is used in its place. */
    abstract void useDefault();

    abstract void keep(Rules rules);

    public final ObservableValue<State> stateProperty() {
        return state;
    }

    public final State getState() {
        return state.get();
    }

    public final Field getNote() {
        return note;
    }

    public final void choose() {
        platform.chooseFile(messages.text("list.open")).ifPresent(this::open);
    }

    public final void paste() {
        change(new ListText(messages.text("list.pasted"), platform.paste()));
        refresh();
    }

    /** Carries on with another part's list, after a change of language. */
    public final void takeOver(ListChooser<L> before) {
        change(before.text);
        refresh();
    }

    public final void removeOwnList() {
        whenRead = null;
        change(null);
        refresh();
    }

    public final void open(Path file) {
        CompletableFuture<Runnable> outcome = CompletableFuture.supplyAsync(
                () -> {
                    try {
                        var read = new ListText(TextFile.name(file), TextFile.read(file));
                        return () -> change(read);
                    } catch (TextFileException problem) {
                        return () -> {
                            whenRead = null;
                            fileProblem = messages.problems().of(problem);
                        };
                    }
                },
                worker);
        await(reading, outcome, Runnable::run);
    }

    /** Awaits what is stored. A file that is opened meanwhile does not cancel it. */
    final <T> void load(CompletableFuture<T> stored, Consumer<T> use) {
        await(loading, stored, use);
    }

    /** Starts with the remembered list, which needs no parsing, unless the player has already chosen another. */
    final void startWith(ListText remembered, Alphabet alphabet, L list) {
        if (!changed) {
            text = remembered;
            parsed = new Parsed<>(alphabet, list, "");
        }
    }

    public final void cancel() {
        loading.cancel();
        reading.cancel();
    }

    final boolean isReading() {
        return loading.isRunning() || reading.isRunning();
    }

    /** Acts once the list that is being read is there, in place of any action that waits already. */
    final void whenRead(Runnable action) {
        whenRead = action;
    }

    /** Whether the player has chosen another list than the remembered one. */
    final boolean isChanged() {
        return changed;
    }

    final Alphabet alphabet() {
        return form.getAlphabet().getValue();
    }

    final void refresh() {
        // Whatever is being read ends in another refresh.
        if (isReading()) {
            return;
        }
        ListText list = text;
        Alphabet alphabet = alphabet();
        if (list == null) {
            useDefault();
        } else if (parsed == null || parsed.alphabet() != alphabet) {
            await(
                    reading,
                    CompletableFuture.supplyAsync(() -> tryToParse(list, alphabet), worker),
                    result -> parsed = result);
        } else if (parsed.list() == null) {
            showProblem(messages.listName(list.name()), parsed.problem());
        } else {
            show(messages.listName(list.name()), useOwn(parsed.list()));
        }
    }

    /** A file that could not be opened leaves the list as it was, and its problem is shown in place of the line. */
    final void show(String name, String line) {
        if (fileProblem.isEmpty()) {
            note.note(line);
        } else {
            note.problem(fileProblem);
        }
        fileProblem = "";
        state.set(new State(name, text != null, true));
    }

    final void showProblem(String name, String problem) {
        note.problem(fileProblem.isEmpty() ? problem : fileProblem);
        fileProblem = "";
        state.set(new State(name, text != null, false));
    }

    final String withSkipped(String line, List<String> skipped) {
        return messages.problems()
                .skipped(skipped)
                .map(named -> line + "\n" + named)
                .orElse(line);
    }

    private Parsed<L> tryToParse(ListText list, Alphabet alphabet) {
        try {
            return new Parsed<>(alphabet, parse(list, alphabet), "");
        } catch (RefusedException refused) {
            return new Parsed<>(alphabet, null, messages.problems().of(refused.refusal()));
        }
    }

    private <T> void await(LatestTask task, CompletableFuture<T> work, Consumer<T> use) {
        task.await(work, result -> {
            use.accept(result);
            refresh();
            Runnable action = whenRead;
            if (action != null && !isReading()) {
                whenRead = null;
                action.run();
            }
        });
        if (isReading()) {
            note.note(messages.text("list.reading"));
            state.set(new State(getState().name(), text != null, false));
        }
    }

    private void change(@Nullable ListText list) {
        reading.cancel();
        text = list;
        parsed = null;
        changed = true;
    }
}
