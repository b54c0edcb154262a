package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.LearnPath;
import hunch.app.service.learn.Lesson;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;

/** One step of a path, as a button. */
public record PathStep(Messages messages, Navigator navigator, LearnPath path, Lesson lesson, StepState stop) {
    public String getName() {
        return messages.name("learn.lesson", lesson);
    }

    public String getNumber() {
        return messages.number(index() + 1);
    }

    public StepState getStop() {
        return stop;
    }

    public boolean isFirst() {
        return index() == 0;
    }

    public boolean isLast() {
        return index() == path.lessons().size() - 1;
    }

    public String getSpoken() {
        return messages.text(
                stop == StepState.DONE ? "learn.step.done" : "learn.step.open",
                messages.name("learn.path", path),
                index() + 1,
                getName());
    }

    public void open() {
        navigator.go(new Route.LearnStep(lesson));
    }

    private int index() {
        return path.lessons().indexOf(lesson);
    }
}
