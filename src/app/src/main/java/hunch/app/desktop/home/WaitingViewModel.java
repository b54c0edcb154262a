package hunch.app.desktop.home;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.play.Games;
import hunch.app.text.Words;
import hunch.core.challenge.ChallengeCode;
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
                return words.text("waiting.daily", words.day(attempt.day()));
            }
            if (attempt.task() != null) {
                return words.text("waiting.assignment", attempt.task().code());
            }
            return attempt.origin().isChallenge()
                    ? words.text(
                            "waiting.code", ChallengeCode.of(attempt.round().setup()))
                    : words.name("game", GuessGame.of(attempt.round().rules()));
        }

        public String getDetail() {
            return words.text(
                    "common.about", words.about(attempt.round().rules()).range(), progress(words, attempt));
        }

        /** An assignment's round is handed in however it ends, so it is played out. */
        public boolean isOptional() {
            return attempt.task() == null;
        }

        public void resume() {
            navigator.go(new FrontRoute.Reopen(attempt));
        }

        public void giveUp() {
            whenDone(games.giveUp(attempt), done -> {
                // Home shows what waits too.
                navigator.go(new FrontRoute.Home());
                navigator.go(new FrontRoute.Waiting());
            });
        }
    }

    private final Games games;
    private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    private final StringProperty line = new SimpleStringProperty("");

    public WaitingViewModel(Stagehand context, Games games) {
        super(context);
        this.games = games;
        whenDone(games.waiting(), waiting -> {
            rows.set(waiting.stream().map(Row::new).toList());
            line.set(words.text(waiting.isEmpty() ? "waiting.none" : "waiting.line"));
        });
    }

    static String progress(Words words, Attempt attempt) {
        Attempt.Series series = attempt.series();
        return series != null
                ? words.text(
                        "waiting.match",
                        series.match().played() + 1,
                        series.match().games())
                : words.text("waiting.round", attempt.round().guessesLeft());
    }

    @Override
    public String getTitle() {
        return words.text("waiting.title");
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
