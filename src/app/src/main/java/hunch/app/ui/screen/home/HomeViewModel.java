package hunch.app.ui.screen.home;

import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.games.Games;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The five games, today's challenges and the next step of the trail. */
public final class HomeViewModel extends ViewModel {
    private final Games games;
    private final Preferences preferences;
    private final ObjectProperty<HomeState> state = new SimpleObjectProperty<>();

    public HomeViewModel(
            ViewContext context, Games games, Preferences preferences, CompletableFuture<HomeHistory> history) {
        super(context);
        this.games = games;
        this.preferences = preferences;
        show(HomeHistory.UNREAD);
        newTask().await(history, this::show, () -> show(HomeHistory.UNREADABLE));
    }

    @Override
    public String getTitle() {
        return messages.text("common.appName");
    }

    public HomeState getState() {
        return state.get();
    }

    public ObservableValue<HomeState> stateProperty() {
        return state;
    }

    public void playNumber() {
        navigator.go(new Route.Continue(GuessGame.NUMBER));
    }

    public void playLetter() {
        navigator.go(new Route.Continue(GuessGame.LETTER));
    }

    public void playWord() {
        navigator.go(new Route.Continue(GuessGame.WORD));
    }

    public void playLotto() {
        navigator.go(new Route.Lotto(preferences.get(Setting.LOTTERY)));
    }

    public void playDetective() {
        navigator.go(new Route.Detective());
    }

    public void playDaily() {
        open(DailyKind.LIAR);
    }

    public void learn() {
        navigator.go(getState().history().trail().map(Route::nextOn).orElseGet(Route.Learn::new));
    }

    public void playTogether() {
        navigator.go(new Route.Together());
    }

    // To the list, which names the pupil and takes a code too: somebody else may be at this PC by now.
    public void enterCode() {
        navigator.go(getState().history().assignmentWaits() ? new Route.HandIns() : new Route.EnterCode());
    }

    public void teach() {
        navigator.go(new Route.Teacher());
    }

    private void open(DailyKind kind) {
        navigator.go(new Route.OpenDaily(kind, games.today()));
    }

    private void show(HomeHistory history) {
        state.set(new HomeState(messages, preferences, games.today(), history, this::open));
    }
}
