package hunch.app.ui.screen.round;

import hunch.app.messages.Messages;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.model.StoredNames;
import hunch.app.service.lists.LetterSupply;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import java.util.List;

/** What can be changed until a game's first guess. Each change is remembered, and starts the game afresh. */
public final class RoundOptions {
    /** One opponent's button. */
    public record Opponent(Host host, String name, String about, boolean chosen, Runnable action) {
        public Host getHost() {
            return host;
        }

        public String getId() {
            return StoredNames.name(host);
        }

        public String getName() {
            return name;
        }

        public String getAbout() {
            return about;
        }

        public boolean isChosen() {
            return chosen;
        }

        public void choose() {
            action.run();
        }
    }

    private final Messages messages;
    private final Navigator navigator;
    private final Preferences preferences;
    private final LetterSupply letters;
    private final Rules rules;
    private final GuessGame game;

    public RoundOptions(ViewContext context, Rules rules, Preferences preferences, LetterSupply letters) {
        messages = context.messages();
        navigator = context.navigator();
        this.preferences = preferences;
        this.letters = letters;
        this.rules = rules;
        game = GuessGame.of(rules);
    }

    public List<Opponent> getOpponents() {
        return game.hosts().stream()
                .map(host -> new Opponent(
                        host,
                        messages.name("host.name", host),
                        messages.name("round.opponent", host),
                        host == rules.host(),
                        () -> playAgainst(host)))
                .toList();
    }

    public void changeRules() {
        navigator.go(new Route.ChangeRules(game));
    }

    void playAgainst(Host host) {
        if (host != rules.host()) {
            Rules next = game.against(rules, host);
            preferences.set(game.rules(), next);
            Route start = new Route.NewRound(next);
            navigator.replace(host == Host.LIAR ? new Route.LiarIntro(start) : start);
        }
    }

    int mostGames() {
        return letters.mostGames(rules);
    }

    void playGames(int count) {
        preferences.set(Setting.MATCH_GAMES, count);
        navigator.replace(new Route.NewRound(rules));
    }
}
