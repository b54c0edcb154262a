package hunch.app.desktop.route;

import hunch.app.model.GuessGame;
import hunch.core.guess.Rules;
import java.nio.file.Path;

/** What comes before a round: its rules and its list. */
public sealed interface RulesRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P start(Rules rules);

        P change(GuessGame game);

        P openList(Path file);

        P changeList(GuessGame game, Path file);
    }

    /** A new round, or a new match of the length last chosen. */
    record Start(Rules rules) implements RulesRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.rules().start(rules);
        }
    }

    /** The rules of a game. */
    record Change(GuessGame game) implements RulesRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.rules().change(game);
        }
    }

    /** The rules of the game that a dropped file is a list for, with that list opened. */
    record OpenList(Path file) implements RulesRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.rules().openList(file);
        }
    }

    /** The same, once the game is known. */
    record ChangeList(GuessGame game, Path file) implements RulesRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.rules().changeList(game, file);
        }
    }
}
