package hunch.app.desktop.route;

import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.PuzzleSet;
import hunch.core.coach.Mistake;
import hunch.core.guess.Scale;

/** Lessons, puzzles and Hunch guessing. */
public sealed interface LearnRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P paths();

        P step(Lesson lesson);

        P puzzles();

        P puzzlesOf(PuzzleSet set);

        P liarIntro(Route then);

        P meetTheLiar(Route then);

        P yours(Scale.Numbers range, boolean lie);

        P search(Scale.Numbers range, boolean lie);
    }

    /** The paths, and the way to the puzzles. */
    record Paths() implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().paths();
        }
    }

    /** One step of a path. */
    record Step(Lesson lesson) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().step(lesson);
        }
    }

    /** The step that helps with a mistake. */
    record Teach(Mistake mistake) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().step(Lesson.teaching(mistake));
        }
    }

    /** Five puzzles at the player's level. */
    record Puzzles() implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().puzzles();
        }
    }

    /** The same, once the level is known. */
    record PuzzlesOf(PuzzleSet set) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().puzzlesOf(set);
        }
    }

    /** Another route, after an introduction to the Liar if the player needs one. */
    record LiarIntro(Route then) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().liarIntro(then);
        }
    }

    /** That introduction. */
    record MeetTheLiar(Route then) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().meetTheLiar(then);
        }
    }

    /** The choices before Hunch guesses. */
    record Yours(Scale.Numbers range, boolean lie) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().yours(range, lie);
        }
    }

    /** Hunch guessing. */
    record Search(Scale.Numbers range, boolean lie) implements LearnRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.learn().search(range, lie);
        }
    }
}
