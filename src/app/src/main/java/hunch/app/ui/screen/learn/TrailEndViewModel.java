package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.coach.Medal;
import java.time.LocalDate;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The end of the trail: every medal, and the way on to the dailies and the cases. */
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

    private final LocalDate today;
    private final ReadOnlyObjectWrapper<List<Earned>> medals = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper celebrating = new ReadOnlyBooleanWrapper();

    public TrailEndViewModel(ViewContext context, Progress progress, LocalDate today) {
        super(context);
        this.today = today;
        whenDone(progress.trail(), trail -> {
            medals.set(Lesson.TRAIL.stream()
                    .map(lesson -> new Earned(trail.at(lesson).medal(), messages.name("learn.lesson", lesson)))
                    .toList());
            celebrating.set(true);
        });
    }

    @Override
    public String getTitle() {
        return messages.text("learn.end.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.LEARN;
    }

    public ReadOnlyObjectProperty<List<Earned>> medalsProperty() {
        return medals.getReadOnlyProperty();
    }

    public List<Earned> getMedals() {
        return medals.get();
    }

    public ReadOnlyBooleanProperty celebratingProperty() {
        return celebrating.getReadOnlyProperty();
    }

    public boolean isCelebrating() {
        return celebrating.get();
    }

    public void playDaily() {
        navigator.go(new Route.Daily(today));
    }

    public void playPuzzles() {
        navigator.go(new Route.Puzzles());
    }
}
