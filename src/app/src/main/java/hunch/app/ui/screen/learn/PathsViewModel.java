package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Progress;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Learn's own place: the paths, and the way to the puzzles. */
public final class PathsViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<PathsState> state = new ReadOnlyObjectWrapper<>();

    public PathsViewModel(ViewContext context, Progress progress) {
        super(context);
        // Shown at once, so that Learn still works when the history cannot be read.
        show(Progress.Standing.NEW);
        whenDone(progress.read(), this::show);
    }

    @Override
    public String getTitle() {
        return messages.text("learn.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LEARN;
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
                .<Route>map(Route.LearnStep::new)
                .orElseGet(Route.Puzzles::new));
    }

    public void playPuzzles() {
        navigator.go(new Route.Puzzles());
    }

    private void show(Progress.Standing standing) {
        state.set(new PathsState(messages, navigator, standing));
    }
}
