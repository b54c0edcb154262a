package hunch.app.desktop.school;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.school.Markbook;
import hunch.core.challenge.Assignment;
import hunch.core.input.RefusedException;

/** Takes up an assignment that was set on another machine, in order to mark it here. */
public final class AdoptViewModel extends ViewModel {
    private final Markbook markbook;
    private final Field code = new Field();

    public AdoptViewModel(Stagehand context, Markbook markbook) {
        super(context);
        this.markbook = markbook;
    }

    @Override
    public String getTitle() {
        return words.text("school.adopt");
    }

    public Field getCode() {
        return code;
    }

    public void adopt() {
        try {
            whenDone(
                    markbook.adopt(Assignment.parse(code.getText())),
                    entry -> navigator.go(new SchoolRoute.Marking(entry)));
        } catch (RefusedException refused) {
            code.problem(words.problems().of(refused.refusal()));
        }
    }
}
