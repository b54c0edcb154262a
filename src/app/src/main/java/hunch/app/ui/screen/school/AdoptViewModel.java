package hunch.app.ui.screen.school;

import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.MarksPosition;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.input.RefusedException;

/** Takes up an assignment that was set on another machine, in order to mark it here. */
public final class AdoptViewModel extends ViewModel {
    private final Markbook markbook;
    private final Field code = new Field();

    public AdoptViewModel(ViewContext context, Markbook markbook) {
        super(context);
        this.markbook = markbook;
    }

    @Override
    public String getTitle() {
        return messages.text("school.adopt");
    }

    public Field getCode() {
        return code;
    }

    public void adopt() {
        try {
            whenDone(
                    markbook.adopt(Assignment.parse(code.getText())),
                    entry -> navigator.go(new Route.Marks(entry, new MarksPosition())));
        } catch (RefusedException refused) {
            code.problem(messages.problems().of(refused.refusal()));
        }
    }
}
