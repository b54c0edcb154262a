package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.service.learn.Trail;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.coach.Puzzle;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Learn's own page: the map of the trail, and the way to the puzzles. */
public final class TrailViewModel extends ViewModel {

    /** What is on show. */
    public record State(Messages messages, Navigator navigator, Trail trail) {

        public List<TrailStep> getSteps() {
            return Lesson.TRAIL.stream()
                    .map(lesson -> new TrailStep(
                            messages,
                            navigator,
                            lesson,
                            trail.at(lesson).medal(),
                            trail.next().equals(Optional.of(lesson))))
                    .toList();
        }

        public String getMedalCount() {
            return messages.text("learn.medalCount", trail.medals().size(), Lesson.TRAIL.size());
        }

        public String getCarryOn() {
            return messages.text(
                    trail.isNew() ? "learn.start" : trail.next().isPresent() ? "learn.continue" : "learn.toEnding");
        }

        public String getPuzzles() {
            return messages.text(
                    "puzzle.play", PuzzleSet.at(trail.puzzleRating()).level(), Puzzle.LEVELS);
        }
    }

    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>();

    public TrailViewModel(ViewContext context, Progress progress) {
        super(context);
        // Shown at once, so that Learn still works when the history cannot be read.
        show(Trail.NEW);
        whenDone(progress.trail(), this::show);
    }

    @Override
    public String getTitle() {
        return messages.text("learn.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LEARN;
    }

    public ReadOnlyObjectProperty<State> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public State getState() {
        return state.get();
    }

    public void carryOn() {
        navigator.go(Route.nextOn(getState().trail()));
    }

    public void showMedals() {
        navigator.go(new Route.TrailEnd());
    }

    public void playPuzzles() {
        navigator.go(new Route.Puzzles());
    }

    private void show(Trail trail) {
        state.set(new State(messages, navigator, trail));
    }
}
