package hunch.app.ui.screen.home;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.service.lists.OwnWords;
import hunch.app.service.settings.Preferences;
import hunch.app.service.stats.DailyRecord;
import hunch.app.service.stats.Records;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The games, the challenge, Hunch's own trick and codes, each with whatever waits there. */
public final class HomeViewModel extends ViewModel {
    private final List<GameCard> cards;
    private final LottoCard lotto;
    private final ObjectProperty<DailyCard> daily;
    private final ObjectProperty<List<Attempt>> waiting = new SimpleObjectProperty<>(List.of());

    public HomeViewModel(ViewContext context, Games games, Records records, Preferences preferences, OwnWords words) {
        super(context);
        cards = Stream.of(GuessGame.values())
                .map(game -> new GameCard(context, game, preferences, waiting))
                .toList();
        lotto = new LottoCard(messages, preferences);
        daily = new SimpleObjectProperty<>(new DailyCard(messages, navigator, DailyRecord.NONE, games.today()));
        whenDone(words.current(), own -> own.ifPresent(list -> cards.forEach(card -> card.use(list, waiting.get()))));
        whenDone(games.waiting(), waiting::set);
        whenDone(records.dailies(), record -> daily.set(new DailyCard(messages, navigator, record, games.today())));
    }

    @Override
    public String getTitle() {
        return messages.text("common.appName");
    }

    public List<GameCard> getCards() {
        return cards;
    }

    public LottoCard getLotto() {
        return lotto;
    }

    public DailyCard getDaily() {
        return daily.get();
    }

    public ObservableValue<DailyCard> dailyProperty() {
        return daily;
    }

    /** Empty while nothing waits. */
    public String getWaitingLabel() {
        return waitingLabelProperty().getValue();
    }

    public ObservableValue<String> waitingLabelProperty() {
        return waiting.map(all -> all.isEmpty() ? "" : messages.text("home.waiting", all.size()));
    }

    public void showWaiting() {
        navigator.go(new Route.Waiting());
    }

    public void playLotto() {
        navigator.go(new Route.Lotto(lotto.lottery()));
    }

    public void changeLottery() {
        navigator.go(new Route.LottoRules(lotto.lottery()));
    }

    public void playDaily() {
        daily.get().play();
    }

    public void chooseDay() {
        navigator.go(new Route.Calendar());
    }

    public void enterCode() {
        navigator.go(new Route.EnterCode());
    }

    public void letHunchGuess() {
        navigator.go(new Route.Yours(new Scale.Numbers(Rules.CLASSIC_FROM, Rules.CLASSIC_TO), false));
    }

    public void teach() {
        navigator.go(new Route.Teacher());
    }
}
