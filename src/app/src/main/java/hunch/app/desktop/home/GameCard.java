package hunch.app.desktop.home;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.play.Preferences;
import hunch.app.text.Words;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A guessing game on Home: its opponent, its rules, and the round that waits against that opponent. */
public final class GameCard {
    /** What the card says, and whether its main button continues a round. */
    public record State(String line, String playLabel, Optional<Attempt> waiting) {
        public String getLine() {
            return line;
        }

        public String getPlayLabel() {
            return playLabel;
        }

        public boolean isWaiting() {
            return waiting.isPresent();
        }
    }

    private final Words words;
    private final Navigator navigator;
    private final GuessGame game;
    private final Preferences preferences;
    private final Choice<Host> host;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>();

    GameCard(Stagehand context, GuessGame game, Preferences preferences, ObservableValue<List<Attempt>> waiting) {
        words = context.words();
        navigator = context.navigator();
        this.game = game;
        this.preferences = preferences;
        host = new Choice<>(game.hosts(), option -> words.name("host.name", option), rules().host());
        host.valueProperty().subscribe((was, now) -> {
            preferences.set(game.rules(), against(rules(), now));
            state.set(describe(waiting.getValue()));
        });
        waiting.subscribe(all -> state.set(describe(all)));
    }

    /** The game's own rounds among these. Challenges, codes and assignments wait elsewhere. */
    public static Stream<Attempt> roundsOf(GuessGame game, List<Attempt> waiting) {
        return waiting.stream()
                .filter(attempt -> !attempt.origin().isChallenge()
                        && attempt.task() == null
                        && GuessGame.of(attempt.round().rules()) == game);
    }

    public String getId() {
        return game.id();
    }

    public String getName() {
        return words.name("game", game);
    }

    public Choice<Host> getHost() {
        return host;
    }

    public State getState() {
        return state.getValue();
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public void play() {
        getState().waiting().map(FrontRoute.Reopen::new).ifPresentOrElse(navigator::go, this::startAfresh);
    }

    public void startAfresh() {
        Route start = new RulesRoute.Start(rules());
        navigator.go(rules().host() == Host.LIAR ? new LearnRoute.LiarIntro(start) : start);
    }

    public void changeRules() {
        navigator.go(new RulesRoute.Change(game));
    }

    private State describe(List<Attempt> all) {
        Rules rules = rules();
        Optional<Attempt> waiting = roundsOf(game, all)
                .filter(attempt -> attempt.round().rules().host() == rules.host())
                .findFirst();
        String range = words.about(
                        waiting.map(attempt -> attempt.round().rules()).orElse(rules))
                .range();
        String guesses = words.text("common.guesses", rules.guesses());
        String detail = waiting.map(attempt -> WaitingViewModel.progress(words, attempt))
                .orElseGet(() -> game.inMatches()
                        ? words.text("home.match", preferences.get(Setting.MATCH_GAMES), guesses)
                        : guesses);
        return new State(
                range + "\n" + detail, words.text(waiting.isPresent() ? "home.continue" : "home.play"), waiting);
    }

    /** The same range against another opponent, with the guesses that a sure win needs. */
    private Rules against(Rules rules, Host opponent) {
        boolean tooWide = opponent == Host.LIAR && rules.scale().size() > Rules.MAX_LIAR_SIZE;
        return game.usual(tooWide ? game.classic().scale() : rules.scale(), opponent);
    }

    private Rules rules() {
        return preferences.get(game.rules());
    }
}
