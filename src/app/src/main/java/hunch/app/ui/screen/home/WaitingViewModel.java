package hunch.app.ui.screen.home;

import hunch.app.messages.DetectiveMessages;
import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.GuessGame;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Every game that was left, to continue or to give up. */
public final class WaitingViewModel extends ViewModel {
    private final Games games;
    private final DetectiveGames detective;
    private final ObjectProperty<List<WaitingRow>> rows = new SimpleObjectProperty<>(List.of());
    private final StringProperty line = new SimpleStringProperty("");

    public WaitingViewModel(ViewContext context, Games games, DetectiveGames detective) {
        super(context);
        this.games = games;
        this.detective = detective;
        whenDone(games.waiting().thenCombine(detective.waiting(), this::rows), all -> {
            rows.set(all);
            line.set(messages.text(all.isEmpty() ? "waiting.none" : "waiting.line"));
        });
    }

    static String progress(Messages messages, Attempt attempt) {
        Attempt.Series series = attempt.series();
        return series != null
                ? messages.text(
                        "waiting.match",
                        series.match().played() + 1,
                        series.match().games())
                : messages.text("waiting.round", attempt.round().guessesLeft());
    }

    @Override
    public String getTitle() {
        return messages.text("waiting.title");
    }

    public List<WaitingRow> getRows() {
        return rows.get();
    }

    public ObservableValue<List<WaitingRow>> rowsProperty() {
        return rows;
    }

    public String getLine() {
        return line.get();
    }

    public ObservableValue<String> lineProperty() {
        return line;
    }

    private List<WaitingRow> rows(List<Attempt> rounds, List<DetectiveAttempt> detectiveGames) {
        return Stream.concat(
                        rounds.stream().map(this::row), detectiveGames.stream().map(game -> row(game.start())))
                .toList();
    }

    // An assignment's round is handed in however it ends, so it is played out.
    private WaitingRow row(Attempt attempt) {
        Rules rules = attempt.round().rules();
        return new WaitingRow(
                rules.host(),
                name(attempt),
                messages.text("common.about", messages.about(rules).range(), progress(messages, attempt)),
                attempt.assigned() == null,
                () -> navigator.go(new Route.Reopen(attempt)),
                () -> reopenAfter(games.giveUp(attempt)));
    }

    private WaitingRow row(DetectiveStart start) {
        return new WaitingRow(
                start.isCase() ? Host.TRICKY : Host.FAIR,
                messages.text("detective.name"),
                new DetectiveMessages(messages).name(start),
                true,
                () -> navigator.go(new Route.PlayDetective(start)),
                () -> reopenAfter(detective.giveUp(start)));
    }

    private String name(Attempt attempt) {
        if (attempt.day() != null) {
            return messages.text("waiting.daily", messages.day(attempt.day()));
        }
        if (attempt.assigned() != null) {
            return ChallengeCode.canCarry(attempt.round().rules())
                    ? messages.text("waiting.assignment", attempt.assigned().assignmentId())
                    : messages.text("school.assignment");
        }
        return attempt.origin().isChallenge()
                ? messages.text(
                        "waiting.code", new Challenge.Single(attempt.round().setup()).code())
                : messages.name("game", GuessGame.of(attempt.round().rules()));
    }

    // Home shows what waits too.
    private void reopenAfter(CompletableFuture<?> change) {
        whenDone(change, done -> {
            navigator.go(new Route.Home());
            navigator.go(new Route.Waiting());
        });
    }
}
