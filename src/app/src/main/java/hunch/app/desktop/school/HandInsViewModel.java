package hunch.app.desktop.school;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.play.Homework;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The assignments that the current player has begun, to finish one or to find its line again. */
public final class HandInsViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<List<HomeworkCard>> cards = new ReadOnlyObjectWrapper<>(List.of());

    public HandInsViewModel(Stagehand context, Homework homework) {
        super(context);
        whenDone(
                homework.begun(),
                begun -> cards.set(begun.stream()
                        .sorted(Comparator.comparing(
                                progress -> progress.handIn().isPresent()))
                        .map(progress -> new HomeworkCard(context, progress))
                        .toList()));
    }

    @Override
    public String getTitle() {
        return words.text("handIn.mine");
    }

    public ObservableValue<List<HomeworkCard>> cardsProperty() {
        return cards.getReadOnlyProperty();
    }

    /** The unfinished first. */
    public List<HomeworkCard> getCards() {
        return cards.get();
    }

    public void enterCode() {
        navigator.go(new FrontRoute.Code());
    }
}
