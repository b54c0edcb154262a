package hunch.app.desktop.school;

import hunch.app.desktop.base.Listed;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.play.Homework;
import hunch.app.play.Progress;
import hunch.app.text.SchoolWords;
import hunch.core.challenge.Assignment;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The assignments that the current player has begun, to finish one or to find its line again. */
public final class HandInsViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<List<Listed>> items = new ReadOnlyObjectWrapper<>(List.of());

    public HandInsViewModel(Stagehand context, Homework homework) {
        super(context);
        whenDone(
                homework.begun(),
                begun -> items.set(begun.stream().map(this::listed).toList()));
    }

    private Listed listed(Progress progress) {
        Assignment assignment = progress.assignment();
        return new Listed(
                words.text(
                        progress.handIn().isPresent() ? "handIn.ready" : "handIn.begun",
                        assignment.code(),
                        progress.finished().size(),
                        assignment.rounds()),
                new SchoolWords(words).summary(assignment),
                () -> navigator.go(new SchoolRoute.Onward(progress)));
    }

    @Override
    public String getTitle() {
        return words.text("handIn.mine");
    }

    public ObservableValue<List<Listed>> itemsProperty() {
        return items.getReadOnlyProperty();
    }

    public List<Listed> getItems() {
        return items.get();
    }

    public void enterCode() {
        navigator.go(new FrontRoute.Code());
    }
}
