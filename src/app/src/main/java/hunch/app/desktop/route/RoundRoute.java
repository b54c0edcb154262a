package hunch.app.desktop.route;

import hunch.app.model.Origin;
import hunch.app.play.RoundSession;

/** A round of a guessing game, and its end. */
public sealed interface RoundRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P play(RoundSession session);

        P result(Result route);

        P giveUp(RoundSession session);
    }

    /** A round, new or not. */
    record Play(RoundSession session) implements RoundRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.round().play(session);
        }

        // A retry keeps the round that it came from on the way back.
        @Override
        public boolean displaces(Route earlier) {
            return earlier instanceof Play && session.attempt().origin() != Origin.RETRY;
        }
    }

    /** The result of the round on show, which is told when the result is closed. */
    record Result(RoundSession session, Runnable closed) implements RoundRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.round().result(this);
        }
    }

    /** The question before the round on show is given up. */
    record GiveUp(RoundSession session) implements RoundRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.round().giveUp(session);
        }
    }
}
