package hunch.app.desktop.home;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.text.Words;
import hunch.core.guess.Rules;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** A guessing game on Home, with the round that waits there. */
public final class GameCard {
    private final Words words;
    private final Navigator navigator;
    private final GuessGame game;
    private final Rules rules;
    private final ObservableValue<Optional<Attempt>> waiting;

    GameCard(Stagehand context, Rules rules, ObservableValue<List<Attempt>> all) {
        words = context.words();
        navigator = context.navigator();
        game = GuessGame.of(rules);
        this.rules = rules;
        waiting = all.map(attempts -> latest(attempts, game));
    }

    /** The round that Continue opens. Challenges, codes and assignments wait elsewhere. */
    public static Optional<Attempt> latest(List<Attempt> waiting, GuessGame game) {
        return waiting.stream()
                .filter(attempt -> (attempt.origin() == Origin.FRESH || attempt.origin() == Origin.SEEDED)
                        && GuessGame.of(attempt.round().rules()) == game)
                .findFirst();
    }

    public String getName() {
        return words.name("game", game);
    }

    public boolean isWaiting() {
        return waitingProperty().getValue();
    }

    public ObservableValue<Boolean> waitingProperty() {
        return waiting.map(Optional::isPresent);
    }

    public String getLine() {
        return lineProperty().getValue();
    }

    public ObservableValue<String> lineProperty() {
        return waiting.map(attempt -> attempt.map(this::waitingLine)
                .orElseGet(() -> rules.equals(game.classic())
                        ? words.name("home.classic", game)
                        : words.text("home.changed", words.about(rules).summary())));
    }

    public String getPlayLabel() {
        return playLabelProperty().getValue();
    }

    public ObservableValue<String> playLabelProperty() {
        return waiting.map(attempt -> words.text(attempt.isPresent() ? "home.continue" : "home.play"));
    }

    public void play() {
        navigator.go(new FrontRoute.Continue(game));
    }

    public void startAfresh() {
        navigator.go(new RulesRoute.Start(rules));
    }

    public void changeRules() {
        navigator.go(new RulesRoute.Change(game));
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
}
