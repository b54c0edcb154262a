package hunch.app.ui.screen.school;

import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The teacher's assignments, the latest first. */
public final class TeacherViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<List<AssignmentCard>> cards = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper empty = new ReadOnlyBooleanWrapper();

    public TeacherViewModel(ViewContext context, Markbook markbook) {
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
        return messages.text("school.title");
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
        navigator.go(new Route.NewAssignment());
    }

    public void adopt() {
        navigator.go(new Route.AddAssignment());
    }
}
