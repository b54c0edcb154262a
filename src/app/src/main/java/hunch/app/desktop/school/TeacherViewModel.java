package hunch.app.desktop.school;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.school.Markbook;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The teacher's assignments, the latest first. */
public final class TeacherViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<List<AssignmentCard>> cards = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper empty = new ReadOnlyBooleanWrapper();

    public TeacherViewModel(Stagehand context, Markbook markbook) {
        super(context);
        whenDone(markbook.entries(), entries -> {
            cards.set(entries.stream()
                    .map(entry -> new AssignmentCard(context, entry))
                    .toList());
            empty.set(entries.isEmpty());
        });
    }

    @Override
    public String getTitle() {
        return words.text("school.title");
    }

    public ObservableValue<List<AssignmentCard>> cardsProperty() {
        return cards.getReadOnlyProperty();
    }

    public List<AssignmentCard> getCards() {
        return cards.get();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty.getReadOnlyProperty();
    }

    public boolean isEmpty() {
        return empty.get();
    }

    public void draft() {
        navigator.go(new SchoolRoute.Draft());
    }

    public void adopt() {
        navigator.go(new SchoolRoute.Adopt());
    }
}
