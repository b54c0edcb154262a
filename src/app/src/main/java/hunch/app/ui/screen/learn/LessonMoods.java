package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Exercise;
import hunch.app.ui.art.Mood;
import hunch.core.guess.Host;

/** How the hosts take a lesson. The owl is on the player's side, and the other two are not. */
final class LessonMoods {
    private LessonMoods() {}

    static Mood outdone(Host host) {
        return host == Host.FAIR ? Mood.HAPPY : Mood.BEATEN;
    }

    static Mood mood(Exercise exercise) {
        Host host = exercise.round().rules().host();
        return switch (exercise.remark().kind()) {
            case CAUGHT, IS_THE_LIE -> Mood.CAUGHT;
            case NO_SECRET -> Mood.SMUG;
            case NONE -> Mood.CALM;
            case TIED -> Mood.WORRIED;
            default ->
                switch (exercise.outcome()) {
                    case GOING -> host == Host.FAIR ? Mood.THINKING : Mood.SMUG;
                    case SOLVED -> host == Host.FAIR || exercise.round().isOver() ? outdone(host) : Mood.WORRIED;
                    case MISSED -> host == Host.FAIR ? Mood.SORRY : Mood.SMUG;
                };
        };
    }
}
