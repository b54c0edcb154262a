package hunch.app.desktop.learn;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.Topic;
import hunch.app.play.learn.Progress;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Learn's own place: the paths, and the way to the puzzles. */
public final class PathsViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<PathsState> state = new ReadOnlyObjectWrapper<>();

    public PathsViewModel(Stagehand context, Progress progress) {
        super(context);
        // Shown at once, so that Learn still works when the history cannot be read.
        show(Progress.Standing.NEW);
        whenDone(progress.read(), this::show);
    }

    @Override
    public String getTitle() {
        return words.text("learn.title");
    }

    @Override
    public Topic helpTopic() {
        return Topic.LEARN;
    }

    public ReadOnlyObjectProperty<PathsState> stateProperty() {
        return state.getReadOnlyProperty();
    }

    public PathsState getState() {
        return state.get();
    }

    /** Opens the step that is next or, when all are finished, the puzzles. */
    public void carryOn() {
        navigator.go(getState()
                .standing()
                .suggestion()
                .<Route>map(LearnRoute.Step::new)
                .orElseGet(LearnRoute.Puzzles::new));
    }

    public void playPuzzles() {
        navigator.go(new LearnRoute.Puzzles());
    }

    private void show(Progress.Standing standing) {
        state.set(new PathsState(words, navigator, standing));
    }
}
