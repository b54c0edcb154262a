package hunch.app.ui.shell;

import hunch.app.ui.mvvm.Flag;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import java.util.function.Consumer;

public final class ConfirmViewModel extends ViewModel {
    private final Confirmation question;
    private final Consumer<Boolean> action;
    private final Flag option = new Flag(false);

    ConfirmViewModel(ViewContext context, Confirmation question, Consumer<Boolean> action) {
        super(context);
        this.question = question;
        this.action = action;
    }

    @Override
    public String getTitle() {
        return question.title();
    }

    public String getText() {
        return question.text();
    }

    public String getCancelLabel() {
        return question.cancel();
    }

    public String getConfirmLabel() {
        return question.confirm();
    }

    public String getOptionLabel() {
        return question.option();
    }

    public boolean isOptionOffered() {
        return !question.option().isEmpty();
    }

    public Flag getOption() {
        return option;
    }

    public void confirm() {
        dismiss();
        action.accept(option.isOn());
    }
}
