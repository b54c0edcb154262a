package hunch.app.ui.screen.round;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.art.HostSpeech;
import hunch.app.ui.art.Mood;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.result.ResultViewModel;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The screen that a match ends on: each game's letter and medal, above the usual result dialog. */
public final class MatchResultViewModel extends ResultViewModel {
    /** One game of the match. */
    public record Game(CardFace card, Medal medal, String description) {
        public CardFace getCard() {
            return card;
        }

        public Medal getMedal() {
            return medal;
        }

        public String getDescription() {
            return description;
        }
    }

    private final Attempt last;
    private final Match match;
    private final int won;
    private final ObjectProperty<List<Game>> played = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty celebrating = new SimpleBooleanProperty();

    public MatchResultViewModel(ViewContext context, Attempt last, Games games) {
        super(context);
        this.last = last;
        match = Objects.requireNonNull(last.series()).match();
        won = match.wonWith(last.round());
        newTask().await(games.earlierInMatch(last), this::show, () -> show(List.of()));
    }

    @Override
    public String getHeading() {
        return messages.text(isWon() ? "result.matchWon" : "result.matchOver", won, match.games());
    }

    @Override
    public String getTitle() {
        return messages.name("game", GuessGame.LETTER);
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.of(GuessGame.LETTER);
    }

    @Override
    public String getGame() {
        return GuessGame.LETTER.id();
    }

    @Override
    public CardFace getCard() {
        return new CardFace(isWon() ? CardFace.Side.FOUND : CardFace.Side.MISSED, won + "/" + match.games());
    }

    public HostSpeech getHost() {
        Host host = last.round().rules().host();
        return new HostSpeech(
                host,
                isWon() ? Mood.afterWinAgainst(host) : Mood.CALM,
                "",
                messages.text("scoreboard.thanks"),
                messages.text("scoreboard.another"));
    }

    public boolean isWon() {
        return 2 * won > match.games();
    }

    public ObservableValue<List<Game>> playedProperty() {
        return played;
    }

    public List<Game> getPlayed() {
        return played.get();
    }

    public ObservableValue<Boolean> celebratingProperty() {
        return celebrating;
    }

    public boolean isCelebrating() {
        return celebrating.get();
    }

    @Override
    public void onward() {
        navigator.replace(new Route.NewRound(last.round().rules()));
    }

    private void show(List<Attempt> earlier) {
        played.set(Stream.concat(earlier.stream(), Stream.of(last))
                .map(this::describe)
                .toList());
        celebrating.set(isWon());
    }

    private Game describe(Attempt game) {
        Medal medal = Coach.review(game.round()).medal(game.hinted());
        return new Game(Speech.card(messages, game.round()), medal, messages.name("medal.name", medal));
    }
}
