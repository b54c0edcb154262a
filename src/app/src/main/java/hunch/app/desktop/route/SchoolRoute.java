package hunch.app.desktop.route;

import hunch.app.play.HomeworkProgress;
import hunch.app.play.RoundSession;
import hunch.app.play.school.Markbook;
import hunch.app.play.school.Trouble;
import hunch.core.challenge.Assignment;
import java.util.List;

/** Assignments: the teacher's screens, then the pupil's. */
public sealed interface SchoolRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {
        P teacher();

        P draft();

        P adopt();

        P edit(Markbook.Entry entry);

        P announce(Markbook.Entry entry);

        P marks(Markbook.Entry entry, Bookmark bookmark);

        P unmarked(List<Trouble> troubles, Runnable clear);

        P pupil(Assignment assignment);

        P next(RoundSession finished);

        P onward(HomeworkProgress progress);

        P handIns();
    }

    /** The teacher's assignments. */
    record Teacher() implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().teacher();
        }
    }

    /** The form for a new assignment. */
    record Draft() implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().draft();
        }
    }

    /** The question for the code of an assignment that was set elsewhere. */
    record Adopt() implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().adopt();
        }
    }

    /** An assignment's title, and its removal. */
    record Edit(Markbook.Entry entry) implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().edit(entry);
        }
    }

    /** An assignment's code, for the back row. */
    record Announce(Markbook.Entry entry) implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().announce(entry);
        }
    }

    /** An assignment's marks. */
    record Marking(Markbook.Entry entry, Bookmark bookmark) implements SchoolRoute {
        public Marking(Markbook.Entry entry) {
            this(entry, new Bookmark());
        }

        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().marks(entry, bookmark);
        }
    }

    /** What was handed in and earned no mark. */
    record Unmarked(List<Trouble> troubles, Runnable clear) implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().unmarked(troubles, clear);
        }
    }

    /** The question for the name of whoever is to do an assignment. */
    record Pupil(Assignment assignment) implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().pupil(assignment);
        }
    }

    /** What follows a finished round of an assignment. */
    record Next(RoundSession finished) implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().next(finished);
        }
    }

    /** The current player's first unfinished round or, after the last, the line to hand in. */
    record Onward(HomeworkProgress progress) implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().onward(progress);
        }
    }

    /** The assignments that the current player has begun. */
    record HandIns() implements SchoolRoute {
        @Override
        public <P> P open(Route.Places<P> places) {
            return places.school().handIns();
        }
    }
}
