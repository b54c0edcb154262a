package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Progress;
import hunch.app.service.learn.Trail;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Learn's own page: the map of the trail, and the way to the puzzles. */
public class TrailViewModel extends ViewModel {

    private final ObjectProperty<TrailState> state = new SimpleObjectProperty<>();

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

    public ObservableValue<TrailState> stateProperty() {
        return state;
    }

    public TrailState getState() {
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
        state.set(new TrailState(messages, navigator, trail));
    }
}
