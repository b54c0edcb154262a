package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.service.export.Csv;
import hunch.app.service.school.ImportResult;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.Marks;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Takes in a class's lines, by any route, and shows what came of them. */
public final class MarksViewModel extends ViewModel {
    /** All that changes when lines come in. */
    public record State(Messages messages, boolean read, Markbook.Page page) {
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
            return messages.text("marks.unmarkedCount", page.troubles().size());
        }
    }

    private final Markbook markbook;
    private final FileSaver saver;
    private final Markbook.Entry entry;
    private final ClassResults results;
    private final Field feedback = new Field();
    private final ReadOnlyObjectWrapper<State> state;

    public MarksViewModel(
            ViewContext context, Markbook markbook, FileSaver saver, Markbook.Entry entry, ClassResults results) {
        super(context);
        this.markbook = markbook;
        this.saver = saver;
        this.entry = entry;
        this.results = results;
        state = new ReadOnlyObjectWrapper<>(
                new State(messages, false, new Markbook.Page(new Marks(List.of()), List.of(), List.of())));
        whenDone(markbook.page(entry.assignment()), page -> {
            show(page);
            feedback.note(
                    page.unfinished().isEmpty()
                            ? getSummary()
                            : messages.text(
                                    "marks.unfinished", page.unfinished().size()));
        });
    }

    @Override
    public String getTitle() {
        return new SchoolMessages(messages).title(entry);
    }

    private String getSummary() {
        return new SchoolMessages(messages).summary(entry.assignment());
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
        take(markbook.takePasted(entry.assignment(), saver.platform().paste()));
    }

    public void openFiles() {
        drop(saver.platform().chooseFiles(messages.text("marks.openFiles")));
    }

    public void openFolder() {
        drop(saver.platform().chooseFolder(messages.text("marks.openFolder")).stream()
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
                messages.text("marks.file", entry.assignment().code()),
                Csv.forSpreadsheets(getState().page().marks()::writeCsv),
                feedback::note);
    }

    public void announce() {
        navigator.go(new Route.ShowCode(entry));
    }

    public void showTroubles() {
        navigator.go(new Route.Unmarked(getState().page().troubles(), this::clearTroubles));
    }

    private void clearTroubles() {
        whenDone(markbook.clearTroubles(entry.assignment()), cleared -> {
            show(new Markbook.Page(
                    getState().page().marks(), List.of(), getState().page().unfinished()));
            feedback.clear();
        });
    }

    private void take(CompletableFuture<ImportResult> reading) {
        feedback.note(messages.text("marks.reading"));
        whenDone(reading, pile -> {
            Markbook.Page before = getState().page();
            show(before.with(pile));
            int added = getState().page().marks().all().size()
                    - before.marks().all().size();
            if (pile.isBlankPaste()) {
                feedback.problem(messages.text("marks.nothingPasted"));
                return;
            }
            feedback.note(messages.text("marks.taken", added, pile.handIns().size() - added));
            // On the projector the list would only be in the way.
            if (!pile.troubles().isEmpty() && !results.getHidden().isOn()) {
                showTroubles();
            }
        });
    }

    private void show(Markbook.Page page) {
        state.set(new State(messages, true, page));
        results.show(page.marks());
    }
}
