package hunch.app.ui.screen.school;

import hunch.app.messages.SchoolMessages;
import hunch.app.model.ImportProblem;
import hunch.app.service.school.Inbox;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.mvvm.ViewContext;
import java.util.List;

/** Something in the inbox that earned no mark, to be corrected in place or dismissed. */
public final class ProblemItem implements Templated {
    private final ViewContext context;
    private final SchoolMessages sentences;
    private final Inbox inbox;
    private final ImportProblem problem;
    private final Field line = new Field();

    ProblemItem(ViewContext context, Inbox inbox, ImportProblem problem) {
        this.context = context;
        this.inbox = inbox;
        this.problem = problem;
        sentences = new SchoolMessages(context.messages());
        line.setText(problem.text());
    }

    @Override
    public String template() {
        return "school/inbox-problem";
    }

    public Field getLine() {
        return line;
    }

    public String getPlace() {
        return sentences.place(problem);
    }

    public String getCause() {
        return sentences.cause(problem.cause());
    }

    public boolean isCorrectable() {
        return !problem.text().isEmpty();
    }

    public void correct() {
        context.newTask()
                .await(
                        inbox.correct(problem, line.getText()),
                        fault -> fault.map(sentences::cause).ifPresent(line::problemToMend));
    }

    public void dismiss() {
        context.newTask().await(inbox.dismiss(List.of(problem)), school -> {});
    }
}
