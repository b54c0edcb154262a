package hunch.app.ui.screen.together;

import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.sound.Sound;
import hunch.app.ui.sound.Sounds;
import hunch.core.coach.Seeker;
import hunch.core.guess.Clue;
import hunch.core.guess.Scale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Hunch asks, and the player answers. Nothing of it is stored. */
public final class SearchViewModel extends ViewModel {
    private final Scale.Numbers range;
    private final boolean mayLie;
    private final Sounds sounds;
    private final ObjectProperty<SearchState> state = new SimpleObjectProperty<>();

    public SearchViewModel(ViewContext context, Scale.Numbers range, boolean mayLie, Sounds sounds) {
        super(context);
        this.range = range;
        this.mayLie = mayLie;
        this.sounds = sounds;
        show(Seeker.start(range, mayLie));
    }

    @Override
    public String getTitle() {
        return messages.text("yours.title");
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof SearchViewModel left) {
            show(left.getState().seeker());
        }
    }

    public ObservableValue<SearchState> stateProperty() {
        return state;
    }

    public SearchState getState() {
        return state.get();
    }

    public void higher() {
        answer(Clue.TOO_LOW);
    }

    public void lower() {
        answer(Clue.TOO_HIGH);
    }

    public void yes() {
        answer(Clue.RIGHT);
    }

    public void takeBack() {
        backTo(Math.max(0, getState().seeker().turns().size() - 1));
    }

    public void again() {
        backTo(0);
    }

    public void changeRange() {
        navigator.replace(new Route.Yours(range, mayLie));
    }

    private void answer(Clue clue) {
        if (getState().isAsking()) {
            show(getState().seeker().answer(clue));
            sounds.play(
                    switch (getState().seeker().status()) {
                        case ASKING -> getState().isCatching() ? Sound.CAUGHT : Sound.GUESS;
                        case FOUND -> Sound.WIN;
                        case STUMPED -> Sound.CAUGHT;
                    });
        }
    }

    private void backTo(int turn) {
        show(getState().seeker().before(turn));
    }

    private void show(Seeker seeker) {
        state.set(new SearchState(messages, seeker, this::backTo));
    }
}
