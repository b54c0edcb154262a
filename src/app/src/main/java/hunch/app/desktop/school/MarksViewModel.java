package hunch.app.desktop.school;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Saver;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.Csv;
import hunch.app.play.school.Markbook;
import hunch.app.play.school.Marks;
import hunch.app.play.school.Pile;
import hunch.app.text.SchoolWords;
import hunch.app.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Takes in a class's lines, by any route, and shows what came of them. */
public final class MarksViewModel extends ViewModel {
    /** All that changes when lines come in. */
    public record State(Words words, boolean read, Markbook.Page page) {
        public boolean isEmpty() {
            return read && !isFilled();
        }

        public boolean isFilled() {
            return !page.marks().all().isEmpty();
        }

        public boolean isTroubled() {
            return !page.troubles().isEmpty();
        }

        public String getTroubles() {
            return words.text("marks.unmarkedCount", page.troubles().size());
        }
    }

    private final Markbook markbook;
    private final Saver saver;
    private final Markbook.Entry entry;
    private final ClassResults results;
    private final Field feedback = new Field();
    private final ReadOnlyObjectWrapper<State> state;

    public MarksViewModel(
            Stagehand context, Markbook markbook, Saver saver, Markbook.Entry entry, ClassResults results) {
        super(context);
        this.markbook = markbook;
        this.saver = saver;
        this.entry = entry;
        this.results = results;
        state = new ReadOnlyObjectWrapper<>(
                new State(words, false, new Markbook.Page(new Marks(List.of()), List.of(), List.of())));
        whenDone(markbook.page(entry.assignment()), page -> {
            show(page);
            feedback.note(
                    page.unfinished().isEmpty()
                            ? getSummary()
                            : words.text("marks.unfinished", page.unfinished().size()));
        });
    }

    @Override
    public String getTitle() {
        return new SchoolWords(words).title(entry);
    }

    private String getSummary() {
        return new SchoolWords(words).summary(entry.assignment());
    }

    public ObservableValue<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public State getState() {
        return state.get();
    }

    public ClassResults getResults() {
        return results;
    }

    public Field getFeedback() {
        return feedback;
    }

    public void paste() {
        take(markbook.takePasted(entry.assignment(), saver.natives().paste()));
    }

    public void openFiles() {
        drop(saver.natives().chooseFiles(words.text("marks.openFiles")));
    }

    public void openFolder() {
        drop(saver.natives().chooseFolder(words.text("marks.openFolder")).stream()
                .toList());
    }

    @Override
    public boolean drop(List<Path> files) {
        if (!files.isEmpty()) {
            take(markbook.takeFiles(entry.assignment(), files));
        }
        return true;
    }

    public void saveCsv() {
        saver.save(
                words.text("marks.file", entry.assignment().code()),
                Csv.forSpreadsheets(getState().page().marks()::writeCsv),
                feedback::note);
    }

    public void announce() {
        navigator.go(new SchoolRoute.Announce(entry));
    }

    public void showTroubles() {
        navigator.go(new SchoolRoute.Unmarked(getState().page().troubles(), this::clearTroubles));
    }

    private void clearTroubles() {
        whenDone(markbook.clearTroubles(entry.assignment()), cleared -> {
            show(new Markbook.Page(
                    getState().page().marks(), List.of(), getState().page().unfinished()));
            feedback.clear();
        });
    }

    private void take(CompletableFuture<Pile> reading) {
        feedback.note(words.text("marks.reading"));
        whenDone(reading, pile -> {
            Markbook.Page before = getState().page();
            show(before.with(pile));
            int added = getState().page().marks().all().size()
                    - before.marks().all().size();
            if (pile.isBlankPaste()) {
                feedback.problem(words.text("marks.nothingPasted"));
                return;
            }
            feedback.note(words.text("marks.taken", added, pile.handIns().size() - added));
            // On the projector the list would only be in the way.
            if (!pile.troubles().isEmpty() && !results.getHidden().isOn()) {
                showTroubles();
            }
        });
    }

    private void show(Markbook.Page page) {
        state.set(new State(words, true, page));
        results.show(page.marks());
    }
}
