package hunch.app.desktop.route;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.core.challenge.Challenge;
import java.time.LocalDate;

/** Home, and the ways from it to a round that is already settled. */
public sealed interface FrontRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P home();

        P resume(GuessGame game);

        P daily(LocalDate day);

        P dailyRound(LocalDate day);

        P calendar();

        P code();

        P coded(Challenge challenge);

        P help(Topic topic);

        P settings();

        P waiting();

        P reopen(Attempt attempt);

        P menu();

        P about();
    }

    /** Home. */
    record Home() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().home();
        }
    }

    /** The latest round of a game that waits or, if none does, a new one. */
    record Continue(GuessGame game) implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().resume(game);
        }
    }

    /** The round of a day, with no introduction. */
    record DailyRound(LocalDate day) implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().dailyRound(day);
        }
    }

    /** The challenge of a day that is not in the future. A newcomer meets the Liar first. */
    record Daily(LocalDate day) implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().daily(day);
        }
    }

    /** The choice of an earlier challenge. */
    record Calendar() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().calendar();
        }
    }

    /** The question for a code. */
    record Code() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().code();
        }
    }

    /** Whatever a code stands for. */
    record Coded(Challenge challenge) implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().coded(challenge);
        }
    }

    /** How to play. */
    record Help(Topic topic) implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().help(topic);
        }
    }

    /** Every round that waits. */
    record Waiting() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().waiting();
        }
    }

    /** A round from the history: where it was left, or its result. */
    record Reopen(Attempt attempt) implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().reopen(attempt);
        }
    }

    /** All that the header has no room for. */
    record Menu() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().menu();
        }
    }

    /** The version and the licence notices. */
    record About() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().about();
        }
    }

    /** The settings. */
    record Settings() implements FrontRoute {
        @Override
        public <P> P open(Places<P> places) {
            return places.front().settings();
        }
    }
}
