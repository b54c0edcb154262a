package hunch.app.desktop.school;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.school.Markbook;
import hunch.app.text.SchoolWords;
import hunch.core.input.RefusedException;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;

/** Changes an assignment's title or, after asking, removes it. */
public final class EditAssignmentViewModel extends ViewModel {
    private final Markbook markbook;
    private final Markbook.Entry entry;
    private final Field name = new Field();
    private final ReadOnlyBooleanWrapper asking = new ReadOnlyBooleanWrapper();

    public EditAssignmentViewModel(Stagehand context, Markbook markbook, Markbook.Entry entry) {
        super(context);
        this.markbook = markbook;
        this.entry = entry;
        name.setText(entry.title());
    }

    @Override
    public String getTitle() {
        return new SchoolWords(words).title(entry);
    }

    public Field getName() {
        return name;
    }

    public ObservableValue<Boolean> askingProperty() {
        return asking.getReadOnlyProperty();
    }

    public boolean isAsking() {
        return asking.get();
    }

    public void save() {
        try {
            markbook.retitle(entry, name.getText());
            navigator.replace(new SchoolRoute.Teacher());
        } catch (RefusedException refused) {
            name.problem(words.problems().of(refused.refusal()));
        }
    }

    public void askToRemove() {
        asking.set(true);
    }

    public void remove() {
        whenDone(markbook.remove(entry.assignment()), removed -> navigator.replace(new SchoolRoute.Teacher()));
    }
}
