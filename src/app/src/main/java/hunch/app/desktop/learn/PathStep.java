package hunch.app.desktop.learn;

import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.play.learn.LearnPath;
import hunch.app.play.learn.Lesson;
import hunch.app.text.Words;

/** One step of a path, as a button. */
public record PathStep(Words words, Navigator navigator, LearnPath path, Lesson lesson, Stop stop) {
    public String getName() {
        return words.name("learn.lesson", lesson);
    }

    public String getNumber() {
        return words.number(index() + 1);
    }

    public Stop getStop() {
        return stop;
    }

    public boolean isFirst() {
        return index() == 0;
    }

    public boolean isLast() {
        return index() == path.lessons().size() - 1;
    }

    public String getSpoken() {
        return words.text(
                stop == Stop.DONE ? "learn.step.done" : "learn.step.open",
                words.name("learn.path", path),
                index() + 1,
                getName());
    }

    public void open() {
        navigator.go(new LearnRoute.Step(lesson));
    }

    private int index() {
        return path.lessons().indexOf(lesson);
    }
}
