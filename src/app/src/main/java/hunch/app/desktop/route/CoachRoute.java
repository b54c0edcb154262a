package hunch.app.desktop.route;

import hunch.app.play.RoundSession;

/** What the coach makes of one round, and of them all. */
public sealed interface CoachRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P review(RoundSession session);

        P stats();

        P erase();
    }

    /** A finished round, guess by guess. */
    record Review(RoundSession session) implements CoachRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.coach().review(session);
        }
    }

    /** The player's record. */
    record Stats() implements CoachRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.coach().stats();
        }
    }

    /** The question before the history is erased. */
    record Erase() implements CoachRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.coach().erase();
        }
    }
}
