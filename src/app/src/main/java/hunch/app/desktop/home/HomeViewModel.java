package hunch.app.desktop.home;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Attempt;
import hunch.app.model.Card;
import hunch.app.model.Setting;
import hunch.app.play.DailyRecord;
import hunch.app.play.Games;
import hunch.app.text.GuessWords;
import hunch.core.challenge.Daily;
import hunch.core.challenge.Streak;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The three games, the challenge, codes and the lab, each with whatever waits there. */
public final class HomeViewModel extends ViewModel {
    private record Progress(Map<Card, Attempt> waiting, DailyRecord dailies) {}

    private final ObjectProperty<Progress> progress =
            new SimpleObjectProperty<>(new Progress(Map.of(), new DailyRecord(Map.of(), new Streak(0, 0))));
    private final CompletableFuture<Progress> loading;

    public HomeViewModel(Services services, Navigator navigator) {
        super(services, navigator);
        LocalDate today = services.games().today();
        loading = services.journal().ask(history -> new Progress(history.waiting(), DailyRecord.read(history, today)));
        whenDone(loading, progress::set);
    }

    @Override
    public String title() {
        return words.text("common.appName");
    }

    public ObservableValue<Boolean> isWaiting(Card card) {
        return progress.map(now -> now.waiting().containsKey(card));
    }

    public ObservableValue<String> playLabel(Card card) {
        return progress.map(now -> {
            if (now.waiting().containsKey(card)) {
                return words.text("home.continue");
            }
            return words.text(card == Card.DAILY && finishedToday(now).isPresent() ? "next.review" : "home.play");
        });
    }

    public ObservableValue<String> line(Scale.Kind kind) {
        Rules rules = rules(kind);
        String rulesLine = rules.equals(Rules.classic(kind))
                ? words.name("home.classic", kind)
                : words.text("home.changed", words.about(rules).summary());
        return progress.map(now -> Optional.ofNullable(now.waiting().get(Card.of(kind)))
                .map(this::waitingLine)
                .orElse(rulesLine));
    }

    public String lottoLine() {
        return lottery().equals(Lottery.CLASSIC)
                ? words.text("home.classicLotto")
                : words.text("home.changed", words.about(lottery()).name());
    }

    public ObservableValue<String> dailyLine() {
        return progress.map(now -> {
            Attempt waiting = now.waiting().get(Card.DAILY);
            if (waiting != null) {
                return words.text("home.dailyWaiting", words.day(Objects.requireNonNull(waiting.day())));
            }
            GuessWords game = words.about(Daily.rules(services.games().today().getDayOfWeek()));
            return finishedToday(now).map(game::outcome).orElseGet(() -> words.text("home.daily", game.range()));
        });
    }

    public ObservableValue<String> streakLine() {
        return progress.map(now -> now.dailies().streak())
                .map(streak -> streak.best() == 0
                        ? words.text("home.noStreak")
                        : words.text("home.streak", streak.current(), streak.best()));
    }

    /** Continues the game that waits, if one does. */
    public void play(Scale.Kind kind) {
        navigator.resume(Card.of(kind), () -> startAfresh(kind));
    }

    public void startAfresh(Scale.Kind kind) {
        navigator.start(rules(kind));
    }

    public void changeRules(Scale.Kind kind) {
        navigator.changeRules(kind);
    }

    public void playLotto() {
        navigator.lotto(lottery());
    }

    public void changeLottery() {
        navigator.changeLottery(lottery());
    }

    public void playDaily() {
        Games games = services.games();
        navigator.resume(
                Card.DAILY,
                () -> finishedToday(loading.join())
                        .ifPresentOrElse(
                                done -> navigator.review(games.reopen(done)),
                                () -> navigator.play(games.daily(games.today()))));
    }

    public void chooseDay() {
        whenDone(loading, loaded -> navigator.askForDay(loaded.dailies()));
    }

    public void enterCode() {
        navigator.askForCode();
    }

    public void continueCode() {
        navigator.resume(Card.CODE, navigator::askForCode);
    }

    public void openLab() {
        navigator.lab(services.games().quickPick(lottery()));
    }

    private String waitingLine(Attempt attempt) {
        Attempt.Series series = attempt.series();
        return series != null
                ? words.text(
                        "home.matchWaiting",
                        series.match().played() + 1,
                        series.match().games())
                : words.text(
                        "home.roundWaiting",
                        words.text("round.guessesLeft", attempt.round().guessesLeft()));
    }

    private Optional<Attempt> finishedToday(Progress now) {
        return Optional.ofNullable(
                        now.dailies().firstAttempts().get(services.games().today()))
                .filter(attempt -> attempt.round().isOver());
    }

    private Rules rules(Scale.Kind kind) {
        return services.settings().get(Setting.rules(kind));
    }

    private Lottery lottery() {
        return services.settings().get(Setting.LOTTERY);
    }
}
