package hunch.app.desktop.learn;

import hunch.app.desktop.art.Mood;
import hunch.app.play.learn.LearnPath;
import hunch.app.text.Words;
import hunch.core.guess.Host;
import java.util.List;

/** One path, with its host and its steps. */
public record PathRow(Words words, LearnPath path, List<PathStep> steps) {
    public String getName() {
        return words.name("learn.path", path);
    }

    public String getAbout() {
        return words.name("learn.about", path);
    }

    public List<PathStep> getSteps() {
        return steps;
    }

    /** Chance has a ball where the others have a face. */
    public boolean isHosted() {
        return path != LearnPath.CHANCE;
    }

    public Host getHost() {
        return switch (path) {
            case HALVING, CHANCE -> Host.FAIR;
            case TRICKY -> Host.TRICKY;
            case ONE_LIE -> Host.LIAR;
        };
    }

    public Mood getMood() {
        return steps.stream().allMatch(step -> step.stop() == Stop.DONE) ? Cast.outdone(getHost()) : Mood.CALM;
    }
}
