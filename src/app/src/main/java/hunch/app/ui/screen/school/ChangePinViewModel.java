package hunch.app.ui.screen.school;

import hunch.app.service.school.TeacherPin;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;

/** Sets, changes or removes the PIN in front of the teacher's pages. */
public final class ChangePinViewModel extends ViewModel {
    private final TeacherPin pin;
    private final Field entry = new Field();
    private final Field again = new Field();

    public ChangePinViewModel(ViewContext context, TeacherPin pin) {
        super(context);
        this.pin = pin;
    }

    @Override
    public String getTitle() {
        return messages.text(isSet() ? "pin.change" : "pin.set");
    }

    public Field getEntry() {
        return entry;
    }

    public Field getAgain() {
        return again;
    }

    public boolean isSet() {
        return pin.isSet();
    }

    public void save() {
        if (!TeacherPin.isWellFormed(entry.getText())) {
            entry.problem(messages.text("pin.digits", TeacherPin.FEWEST_DIGITS, TeacherPin.MOST_DIGITS));
        } else if (!entry.getText().strip().equals(again.getText().strip())) {
            entry.problem(messages.text("pin.differ"));
        } else {
            pin.set(entry.getText());
            dismiss();
        }
    }

    public void remove() {
        pin.remove();
        dismiss();
    }
}
