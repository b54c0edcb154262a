package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.coach.Medal;

/** One step as the map of the trail shows it. */
public record TrailStep(Messages messages, Navigator navigator, Lesson lesson, Medal medal, boolean next) {

    public Medal getMedal() {
        return medal;
    }

    public String getSpoken() {
        return messages.text("learn.step", pathName(), name(), messages.name("learn.earned", medal));
    }

    String name() {
        return messages.name("learn.lesson", lesson);
    }

    public void open() {
        navigator.go(new Route.LearnStep(lesson));
    }

    String pathName() {
        return messages.name("learn.path", lesson.path());
    }
}
