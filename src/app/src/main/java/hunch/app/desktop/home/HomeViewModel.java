package hunch.app.desktop.home;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.model.Setting;
import hunch.app.play.DailyRecord;
import hunch.app.play.Games;
import hunch.app.play.Preferences;
import hunch.app.play.Records;
import hunch.app.text.GuessWords;
import hunch.core.challenge.Daily;
import hunch.core.challenge.Streak;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The games, the challenge, codes and the lab, each with whatever waits there. */
public final class HomeViewModel extends ViewModel {
    private final Games games;
    private final Lottery lottery;
    private final List<GameCard> cards;
    private final ObjectProperty<List<Attempt>> waiting = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<DailyRecord> dailies =
            new SimpleObjectProperty<>(new DailyRecord(Map.of(), new Streak(0, 0)));

    public HomeViewModel(Stagehand context, Games games, Records records, Preferences preferences) {
        super(context);
        this.games = games;
        lottery = preferences.get(Setting.LOTTERY);
        cards = Stream.of(GuessGame.NUMBER, GuessGame.LETTER)
                .map(game -> new GameCard(context, preferences.get(game.rules()), waiting))
                .toList();
        whenDone(games.waiting(), waiting::set);
        whenDone(records.dailies(), dailies::set);
    }

    @Override
    public String getTitle() {
        return words.text("common.appName");
    }

    public List<GameCard> getCards() {
        return cards;
    }

    public String getLottoLine() {
        return lottery.equals(Lottery.CLASSIC)
                ? words.text("home.classicLotto")
                : words.text("home.changed", words.about(lottery).name());
    }

    public String getDailyLine() {
        return dailyLineProperty().getValue();
    }

    public ObservableValue<String> dailyLineProperty() {
        GuessWords game = words.about(Daily.rules(games.today().getDayOfWeek()));
        return dailies.map(now -> today().map(game::outcome).orElseGet(() -> words.text("home.daily", game.range())));
    }

    public String getDailyLabel() {
        return dailyLabelProperty().getValue();
    }

    public ObservableValue<String> dailyLabelProperty() {
        return dailies.map(
                now -> words.text(today().map(first -> first.round().isOver() ? "next.review" : "home.continue")
                        .orElse("home.play")));
    }

    public String getStreak() {
        return streakProperty().getValue();
    }

    public ObservableValue<String> streakProperty() {
        return dailies.map(DailyRecord::streak)
                .map(streak -> streak.best() == 0
                        ? words.text("home.noStreak")
                        : words.text("home.streak", streak.current(), streak.best()));
    }

    public boolean isCodeWaiting() {
        return codeWaitingProperty().getValue();
    }

    public ObservableValue<Boolean> codeWaitingProperty() {
        return waiting.map(all -> waitingCode().isPresent());
    }

    public void playLotto() {
        navigator.go(new LottoRoute.Play(lottery));
    }

    public void changeLottery() {
        navigator.go(new LottoRoute.Rules(lottery));
    }

    public void playDaily() {
        navigator.go(today().filter(first -> first.round().isOver())
                .<Route>map(done -> new CoachRoute.Review(games.reopen(done)))
                .orElseGet(() -> new FrontRoute.Daily(games.today())));
    }

    public void chooseDay() {
        navigator.go(new FrontRoute.Calendar());
    }

    public void enterCode() {
        navigator.go(new FrontRoute.Code());
    }

    public void continueCode() {
        waitingCode()
                .ifPresent(attempt ->
                        whenDone(games.resume(attempt), session -> navigator.go(new RoundRoute.Play(session))));
    }

    public void openLab() {
        navigator.go(new LottoRoute.Lab(games.quickPick(lottery)));
    }

    private Optional<Attempt> waitingCode() {
        return waiting.get().stream()
                .filter(attempt -> attempt.origin() == Origin.CODE)
                .findFirst();
    }

    private Optional<Attempt> today() {
        return Optional.ofNullable(dailies.get().firstAttempts().get(games.today()));
    }
}
