package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.LearnPath;
import hunch.app.ui.art.Mood;
import hunch.core.guess.Host;
import java.util.List;

/** One path, with its host and its steps. */
public record PathRow(Messages messages, LearnPath path, List<PathStep> steps) {
    public String getName() {
        return messages.name("learn.path", path);
    }

    public String getAbout() {
        return messages.name("learn.about", path);
    }

    public List<PathStep> getSteps() {
        return steps;
    }

    /** Chance has a ball where the others have a face. */
    public boolean isHosted() {
        return true;
    }

    public Host getHost() {
        return path.host();
    }

    public Mood getMood() {
        return steps.stream().allMatch(step -> step.stop() == StepState.DONE)
                ? LessonMoods.outdone(getHost())
                : Mood.CALM;
    }
}
