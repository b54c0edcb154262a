package hunch.app.ui.screen.school;

import hunch.app.service.school.SchoolStore;
import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import java.nio.file.Path;
import java.util.List;

/** A teacher's screen that takes pasted or dropped hand-ins, and can hide the pupils' names. */
public abstract class MarkingViewModel extends SchoolViewModel {
    final Intake intake;
    final PupilNames names;

    MarkingViewModel(ViewContext context, SchoolStore store, Intake intake, PupilNames names) {
        super(context, store);
        this.intake = intake;
        this.names = names;
    }

    public Intake getIntake() {
        return intake;
    }

    public Flag getHidden() {
        return names.hidden();
    }

    @Override
    public boolean drop(List<Path> files) {
        return intake.drop(files);
    }

    public void paste() {
        intake.paste();
    }
}
