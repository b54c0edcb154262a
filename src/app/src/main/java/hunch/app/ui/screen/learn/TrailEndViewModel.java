package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.model.DailyKind;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.Trail;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.coach.Medal;
import java.time.LocalDate;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A player's medals. Once none is missing, it is the ending of the trail, and leads on to the dailies and the cases. */
public final class TrailEndViewModel extends ViewModel {

    /** One medal, for its template. */
    public record Earned(Medal medal, String name) {

        public Medal getMedal() {
            return medal;
        }

        public String getName() {
            return name;
        }
    }

    /** What is on show. */
    public record State(Messages messages, Trail trail) {

        public boolean isFinished() {
            return trail.next().isEmpty();
        }

        public Mood getMood() {
            return isFinished() ? Mood.HAPPY : Mood.CALM;
        }

        public String getHeading() {
            return isFinished()
                    ? messages.text("learn.end.heading")
                    : messages.text("learn.medalCount", trail.medals().size(), Lesson.TRAIL.size());
        }

        public String getText() {
            return messages.text(isFinished() ? "learn.end.text" : "learn.end.notYet");
        }

        public List<Earned> getMedals() {
            return Lesson.TRAIL.stream()
                    .map(lesson -> new Earned(trail.at(lesson).medal(), messages.name("learn.lesson", lesson)))
                    .toList();
        }

        public String getOnward() {
            return messages.text(isFinished() ? "learn.end.daily" : "learn.continue");
        }
    }

    private final LocalDate today;
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>();

    public TrailEndViewModel(ViewContext context, Progress progress, LocalDate today) {
        super(context);
        this.today = today;
        state.set(new State(messages, Trail.NEW));
        whenDone(progress.trail(), trail -> state.set(new State(messages, trail)));
    }

    @Override
    public String getTitle() {
        return messages.text("learn.end.title");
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

    public void goOn() {
        navigator.go(
                getState().isFinished()
                        ? new Route.OpenDaily(DailyKind.LIAR, today)
                        : Route.nextOn(getState().trail()));
    }

    public void playPuzzles() {
        navigator.go(new Route.Puzzles());
    }
}
