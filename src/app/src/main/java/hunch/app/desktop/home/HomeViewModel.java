package hunch.app.desktop.home;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.play.DailyRecord;
import hunch.app.play.Games;
import hunch.app.play.Preferences;
import hunch.app.play.Records;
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

    public HomeViewModel(Stagehand context, Games games, Records records, Preferences preferences) {
        super(context);
        cards = Stream.of(GuessGame.values())
                .map(game -> new GameCard(context, game, preferences, waiting))
                .toList();
        lotto = new LottoCard(words, preferences);
        daily = new SimpleObjectProperty<>(new DailyCard(words, navigator, DailyRecord.NONE, games.today()));
        whenDone(games.waiting(), waiting::set);
        whenDone(records.dailies(), record -> daily.set(new DailyCard(words, navigator, record, games.today())));
    }

    @Override
    public String getTitle() {
        return words.text("common.appName");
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
        return waiting.map(all -> all.isEmpty() ? "" : words.text("home.waiting", all.size()));
    }

    public void showWaiting() {
        navigator.go(new FrontRoute.Waiting());
    }

    public void playLotto() {
        navigator.go(new LottoRoute.Play(lotto.lottery()));
    }

    public void changeLottery() {
        navigator.go(new LottoRoute.Rules(lotto.lottery()));
    }

    public void playDaily() {
        daily.get().play();
    }

    public void chooseDay() {
        navigator.go(new FrontRoute.Calendar());
    }

    public void enterCode() {
        navigator.go(new FrontRoute.Code());
    }

    public void letHunchGuess() {
        navigator.go(new LearnRoute.Yours(new Scale.Numbers(Rules.CLASSIC_FROM, Rules.CLASSIC_TO), false));
    }

    public void teach() {
        navigator.go(new SchoolRoute.Teacher());
    }
}
