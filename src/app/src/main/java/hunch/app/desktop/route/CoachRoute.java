package hunch.app.desktop.route;

import hunch.app.model.Origin;
import hunch.app.play.RoundSession;

/** What the coach makes of one round, and of them all. */
public sealed interface CoachRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P review(RoundSession session, String whose);

        P stats(StatsPlace place);

        P erase();
    }

    /** A finished round, guess by guess. {@code whose} names it, or is empty for the player's own. */
    record Review(RoundSession session, String whose) implements CoachRoute {
        public Review(RoundSession session) {
            this(session, "");
        }

        @Override
        public <P> P open(Route.Places<P> places) {
            return places.coach().review(session, whose);
        }

        // Back from a retry's review leads to the retry, and from there to the review that began it.
        @Override
        public boolean displaces(Route earlier) {
            return earlier instanceof Review && session.attempt().origin() != Origin.RETRY;
        }
    }

    /** The player's record. */
    record Stats(StatsPlace place) implements CoachRoute {
        public Stats() {
            this(new StatsPlace());
        }

        @Override
        public <P> P open(Route.Places<P> places) {
            return places.coach().stats(place);
        }
    }

    /** The question before the history is erased. */
    record Erase() implements CoachRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.coach().erase();
        }
    }
}
