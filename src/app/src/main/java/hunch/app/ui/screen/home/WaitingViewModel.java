package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Challenge;
import hunch.core.guess.Host;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Every round that was left, to continue or to give up. */
public final class WaitingViewModel extends ViewModel {
    /** One of them. */
    public final class Row {
        private final Attempt attempt;

        Row(Attempt attempt) {
            this.attempt = attempt;
        }

        public Host getHost() {
            return attempt.round().rules().host();
        }

        public String getName() {
            if (attempt.day() != null) {
                return messages.text("waiting.daily", messages.day(attempt.day()));
            }
            if (attempt.task() != null) {
                return messages.text("waiting.assignment", attempt.task().code());
            }
            return attempt.origin().isChallenge()
                    ? messages.text(
                            "waiting.code", new Challenge.Single(attempt.round().setup()).code())
                    : messages.name("game", GuessGame.of(attempt.round().rules()));
        }

        public String getDetail() {
            return messages.text(
                    "common.about", messages.about(attempt.round().rules()).range(), progress(messages, attempt));
        }

        /** An assignment's round is handed in however it ends, so it is played out. */
        public boolean isOptional() {
            return attempt.task() == null;
        }

        public void resume() {
            navigator.go(new Route.Reopen(attempt));
        }

        public void giveUp() {
            whenDone(games.giveUp(attempt), done -> {
                // Home shows what waits too.
                navigator.go(new Route.Home());
                navigator.go(new Route.Waiting());
            });
        }
    }

    private final Games games;
    private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    private final StringProperty line = new SimpleStringProperty("");

    public WaitingViewModel(ViewContext context, Games games) {
        super(context);
        this.games = games;
        whenDone(games.waiting(), waiting -> {
            rows.set(waiting.stream().map(Row::new).toList());
            line.set(messages.text(waiting.isEmpty() ? "waiting.none" : "waiting.line"));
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

    public List<Row> getRows() {
        return rows.get();
    }

    public ObservableValue<List<Row>> rowsProperty() {
        return rows;
    }

    public String getLine() {
        return line.get();
    }

    public ObservableValue<String> lineProperty() {
        return line;
    }
}
