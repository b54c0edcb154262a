package hunch.app.ui.screen.school;

import hunch.app.service.school.Homework;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The assignments that the current player has begun, to finish one or to find its line again. */
public final class HandInsViewModel extends ViewModel {
    private final ObjectProperty<List<HomeworkCard>> cards = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty listed = new SimpleBooleanProperty();

    public HandInsViewModel(ViewContext context, Homework homework) {
        super(context);
        whenDone(homework.begun(), begun -> {
            cards.set(begun.stream()
                    .sorted(Comparator.comparing(progress -> progress.handIn().isPresent()))
                    .map(progress -> new HomeworkCard(context, progress))
                    .toList());
            listed.set(true);
        });
    }

    @Override
    public String getTitle() {
        return messages.text("handIn.mine");
    }

    public ObservableValue<List<HomeworkCard>> cardsProperty() {
        return cards;
    }

    /** The unfinished first. */
    public List<HomeworkCard> getCards() {
        return cards.get();
    }

    /** True once the cards are there, so that the first can take the focus. */
    public boolean isListed() {
        return listed.get();
    }

    public ObservableValue<Boolean> listedProperty() {
        return listed;
    }

    public void enterCode() {
        navigator.go(new Route.EnterCode());
    }
}
