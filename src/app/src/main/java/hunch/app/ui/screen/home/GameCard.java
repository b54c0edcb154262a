package hunch.app.ui.screen.home;

import hunch.app.messages.Messages;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.OwnWordList;
import hunch.app.model.Setting;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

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

    private final Messages messages;
    private final Navigator navigator;
    private final GuessGame game;
    private final Preferences preferences;
    private final Choice<Host> host;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>();
    private @Nullable OwnWordList ownWords;

    GameCard(ViewContext context, GuessGame game, Preferences preferences, ObservableValue<List<Attempt>> waiting) {
        messages = context.messages();
        navigator = context.navigator();
        this.game = game;
        this.preferences = preferences;
        host = new Choice<>(game.hosts(), option -> messages.name("host.name", option), rules().host());
        host.valueProperty().subscribe((was, now) -> {
            preferences.set(game.rules(), against(rules(), now));
            state.set(describe(waiting.getValue()));
        });
        waiting.subscribe(all -> state.set(describe(all)));
    }

    /** The game's own rounds among these. Challenges, codes and assignments wait elsewhere. */
    public static Stream<Attempt> roundsOf(GuessGame game, List<Attempt> waiting) {
        return waiting.stream().filter(attempt -> attempt.isFreeRoundOf(game));
    }

    public String getId() {
        return game.id();
    }

    public String getName() {
        return messages.name("game", game);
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
        getState().waiting().map(Route.Reopen::new).ifPresentOrElse(navigator::go, this::startAfresh);
    }

    public void startAfresh() {
        Route start = new Route.NewGame(game);
        navigator.go(rules().host() == Host.LIAR ? new Route.LiarIntro(start) : start);
    }

    public void changeRules() {
        navigator.go(new Route.ChangeRules(game));
    }

    /** An own word list arrives after the first frame, from the history. */
    void use(OwnWordList list, List<Attempt> waiting) {
        if (game == GuessGame.WORD) {
            ownWords = list;
            state.set(describe(waiting));
        }
    }

    private State describe(List<Attempt> all) {
        Rules rules = rules();
        Optional<Attempt> waiting = roundsOf(game, all)
                .filter(attempt -> attempt.round().rules().host() == rules.host())
                .findFirst();
        String range = messages.about(
                        waiting.map(attempt -> attempt.round().rules()).orElse(rules))
                .range();
        String guesses = messages.text("common.guesses", rules.guesses());
        String detail = waiting.map(attempt -> WaitingViewModel.progress(messages, attempt))
                .orElseGet(() -> game.inMatches()
                        ? messages.text("home.match", preferences.get(Setting.MATCH_GAMES), guesses)
                        : guesses);
        return new State(
                range + "\n" + detail, messages.text(waiting.isPresent() ? "home.continue" : "home.play"), waiting);
    }

    /** The same range against another opponent, with the guesses that a sure win needs. */
    private Rules against(Rules rules, Host opponent) {
        boolean tooWide = opponent == Host.LIAR && rules.scale().size() > Rules.MAX_LIAR_SIZE;
        return game.usual(tooWide ? game.classic().scale() : rules.scale(), opponent);
    }

    private Rules rules() {
        Rules rules = preferences.get(game.rules());
        return ownWords == null ? rules : ownWords.against(rules.host());
    }
}
