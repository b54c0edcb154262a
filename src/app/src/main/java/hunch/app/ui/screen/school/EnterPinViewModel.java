package hunch.app.ui.screen.school;

import hunch.app.service.school.TeacherPin;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;

/** Asks for the PIN in front of the teacher's pages. */
public final class EnterPinViewModel extends ViewModel {
    private final TeacherPin pin;
    private final Field entry = new Field();

    public EnterPinViewModel(ViewContext context, TeacherPin pin) {
        super(context);
        this.pin = pin;
    }

    @Override
    public String getTitle() {
        return messages.text("pin.enter");
    }

    public Field getEntry() {
        return entry;
    }

    public void unlock() {
        if (pin.accepts(entry.getText())) {
            navigator.go(new Route.Classes());
        } else {
            entry.setText("");
            entry.problem(messages.text("pin.wrong"));
        }
    }
}
