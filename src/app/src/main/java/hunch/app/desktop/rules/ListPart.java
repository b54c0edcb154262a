package hunch.app.desktop.rules;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Natives;
import hunch.app.play.TextFile;
import hunch.app.play.TextFileException;
import hunch.app.text.Words;
import hunch.core.input.RefusedException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The part of the rules sheet that says where the secrets come from. It holds an opened list as text, so that a list
 * refused in one alphabet is read again as soon as another is chosen. Nothing is remembered until {@link #keep}.
 */
public abstract class ListPart {
    /** A list's text, and the name of the file that it came from. */
    record Source(String name, String text) {}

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

    final Words words;
    final GuessForm form;
    private final Natives natives;
    private final Field note = new Field();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new State("", false, true));
    private @Nullable Source source;
    private boolean changed;

    ListPart(Words words, Natives natives, GuessForm form, @Nullable Source source) {
        this.words = words;
        this.natives = natives;
        this.form = form;
        this.source = source;
    }

    /** What the secrets are with no own list. */
    abstract String builtInName();

    /** Puts a list, or none, to use and returns a line about it. Throws {@link RefusedException} if it cannot. */
    abstract String adopt(@Nullable Source list);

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
        natives.chooseFile(words.text("list.open")).ifPresent(this::open);
    }

    public final void useBuiltIn() {
        change(null);
    }

    final void open(Path file) {
        try {
            String text = TextFile.read(file);
            change(new Source(file.getFileName().toString(), text));
        } catch (TextFileException problem) {
            note.problem(words.problems().of(problem));
        }
    }

    /** Whether the player has chosen another list than the remembered one. */
    final boolean isChanged() {
        return changed;
    }

    final void refresh() {
        boolean usable = true;
        try {
            note.note(adopt(source));
        } catch (RefusedException refused) {
            note.problem(words.problems().of(refused.refusal()));
            usable = false;
        }
        state.set(new State(source == null ? builtInName() : words.listName(source.name()), source != null, usable));
    }

    final String withTitleNote(String line, Optional<String> skippedTitle) {
        return skippedTitle
                .map(title -> line + " " + words.problems().titleSkipped(title))
                .orElse(line);
    }

    private void change(@Nullable Source next) {
        source = next;
        changed = true;
        refresh();
    }
}
