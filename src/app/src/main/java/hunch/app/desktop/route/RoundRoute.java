package hunch.app.desktop.route;

import hunch.app.play.RoundSession;

/** A round of a guessing game, and its end. */
public sealed interface RoundRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P play(RoundSession session);

        P result(RoundSession session);
    }

    /** A round, new or not. */
    record Play(RoundSession session) implements RoundRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.round().play(session);
        }
    }

    /** The result of the round on show. */
    record Result(RoundSession session) implements RoundRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.round().result(session);
        }
    }
}
