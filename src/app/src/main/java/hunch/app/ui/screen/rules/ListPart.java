package hunch.app.ui.screen.rules;

import hunch.app.messages.Messages;
import hunch.app.service.lists.TextFile;
import hunch.app.service.lists.TextFileException;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.core.guess.Alphabet;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The part of the rules sheet that says where the secrets come from. It holds an opened list as text, so that a list
 * refused in one alphabet is read again as soon as another is chosen. Nothing is remembered until {@link #keep}.
 *
 * @param <L> a parsed list
 */
public abstract class ListPart<L> {
    /** A list's text, and the name of the file that it came from. */
    record Source(String name, String text) {}

    /** What a list came to in one alphabet, as the step that shows it. */
    private record Parsed(Alphabet alphabet, Runnable show) {}

    /** What the card shows. */
    public static final class State {
        private final String name;
        private final boolean own;
        private final boolean usable;

        State(String name, boolean own, boolean usable) {
            this.name = name;
            this.own = own;
            this.usable = usable;
        }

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
    private final ViewContext context;
    private final PlatformServices platform;
    private final Executor worker;
    private final Field note = new Field();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new State("", false, true));
    private @Nullable Source source;
    private @Nullable Parsed parsed;
    private @Nullable CompletableFuture<Runnable> awaited;
    private @Nullable Runnable next;
    private boolean changed;

    ListPart(ViewContext context, PlatformServices platform, Executor worker, GuessForm form) {
        this.context = context;
        this.messages = context.messages();
        this.platform = platform;
        this.worker = worker;
        this.form = form;
    }

    /** What the secrets are with no own list. */
    abstract String builtInName();

    /** Runs on the worker. Throws {@link RefusedException} for a list that cannot be used. */
    abstract L parse(Source list, Alphabet alphabet);

    /** Puts a list, or none, to use and returns a line about it. */
    abstract String adopt(@Nullable L list);

    abstract void keep();

    public final ObservableValue<State> stateProperty() {
        return state.getReadOnlyProperty();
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

    public final void useBuiltIn() {
        next = null;
        change(null);
    }

    /** Starts with the remembered list, which needs no parsing. */
    final void startWith(Source remembered, L list) {
        source = remembered;
        parsed = new Parsed(alphabet(), () -> use(list));
    }

    final void open(Path file) {
        inBackground(() -> {
            try {
                String text = TextFile.read(file);
                return () -> change(new Source(file.getFileName().toString(), text));
            } catch (TextFileException problem) {
                return () -> {
                    next = null;
                    refresh();
                    note.problem(messages.problems().of(problem));
                };
            }
        });
    }

    final boolean isReading() {
        return awaited != null;
    }

    /** Acts once the list that is being read is there, in place of any action that waits already. */
    final void whenRead(Runnable action) {
        next = action;
    }

    /** Whether the player has chosen another list than the remembered one. */
    final boolean isChanged() {
        return changed;
    }

    final Alphabet alphabet() {
        return form.getAlphabet().getValue();
    }

    final void refresh() {
        // Whatever the worker is doing ends in another refresh.
        if (isReading()) {
            return;
        }
        Source list = source;
        Alphabet alphabet = alphabet();
        if (list == null) {
            use(null);
        } else if (parsed != null && parsed.alphabet() == alphabet) {
            parsed.show().run();
        } else {
            inBackground(() -> {
                var result = new Parsed(alphabet, tryToParse(list, alphabet));
                return () -> {
                    parsed = result;
                    refresh();
                };
            });
        }
    }

    final String withSkipped(String line, List<String> skipped) {
        return messages.problems()
                .skipped(skipped)
                .map(note -> line + " " + note)
                .orElse(line);
    }

    private Runnable tryToParse(Source text, Alphabet alphabet) {
        try {
            L list = parse(text, alphabet);
            return () -> use(list);
        } catch (RefusedException refused) {
            return () -> {
                note.problem(messages.problems().of(refused.refusal()));
                show(false);
            };
        }
    }

    private void use(@Nullable L list) {
        note.note(adopt(list));
        show(true);
    }

    private void show(boolean usable) {
        state.set(new State(source == null ? builtInName() : messages.listName(source.name()), source != null, usable));
    }

    /** The work returns what to do on the UI thread, which is done unless the player has chosen again by then. */
    private void inBackground(Supplier<Runnable> work) {
        CompletableFuture<Runnable> job = CompletableFuture.supplyAsync(work, worker);
        awaited = job;
        note.note(messages.text("list.reading"));
        show(false);
        context.whenDone(job, () -> job == awaited, then -> {
            awaited = null;
            then.run();
            if (!isReading() && next != null) {
                Runnable action = next;
                next = null;
                action.run();
            }
        });
    }

    private void change(@Nullable Source list) {
        source = list;
        parsed = null;
        awaited = null;
        changed = true;
        refresh();
    }
}
