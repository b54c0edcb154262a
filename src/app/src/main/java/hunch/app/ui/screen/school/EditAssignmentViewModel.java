package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.input.RefusedException;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;

/** Changes an assignment's title or, after asking, removes it. */
public final class EditAssignmentViewModel extends ViewModel {
    private final Markbook markbook;
    private final Markbook.Entry entry;
    private final Field name = new Field();
    private final ReadOnlyBooleanWrapper asking = new ReadOnlyBooleanWrapper();

    public EditAssignmentViewModel(ViewContext context, Markbook markbook, Markbook.Entry entry) {
        super(context);
        this.markbook = markbook;
        this.entry = entry;
        name.setText(entry.title());
    }

    @Override
    public String getTitle() {
        return new SchoolMessages(messages).title(entry);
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
            navigator.replace(new Route.Teacher());
        } catch (RefusedException refused) {
            name.problem(messages.problems().of(refused.refusal()));
        }
    }

    public void askToRemove() {
        asking.set(true);
    }

    public void remove() {
        whenDone(markbook.remove(entry.assignment()), removed -> navigator.replace(new Route.Teacher()));
    }
}
