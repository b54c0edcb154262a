package hunch.app.desktop.route;

import hunch.app.model.GuessGame;
import hunch.core.guess.Rules;

/** What comes before a round: its rules and its list. */
public sealed interface RulesRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P start(Rules rules);

        P change(GuessGame game);
    }

    /** A new round, or the choice of a match. */
    record Start(Rules rules) implements RulesRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.rules().start(rules);
        }
    }

    /** The rules of a game. */
    record Change(GuessGame game) implements RulesRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.rules().change(game);
        }
    }
}
