package hunch.app.service.learn;

import hunch.core.coach.Mistake;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A step of a minute or two. The names are stored with each player's progress, so they never change. */
public enum Lesson {
    LOW_OR_HIGH,
    THE_MIDDLE,
    DOUBLING,
    THE_RACE,
    A_MILLION,
    NO_SECRET,
    A_SURE_WIN,
    NO_ROOM,
    THIRTY_ONE,
    DOUBTED,
    CAUGHT,
    OFF_CENTRE,
    LAST_STEPS,
    WHOLE_ROUND,
    TWO_OF_FOUR,
    PREDICT,
    IN_A_ROW,
    NO_BALL_IS_DUE,
    /** The introduction before a newcomer's first daily challenge. It is on no path. */
    MEET_THE_LIAR;

    public LearnPath path() {
        return Stream.of(LearnPath.values())
                .filter(path -> path.lessons().contains(this))
                .findFirst()
                .orElse(LearnPath.ONE_LIE);
    }

    /** The step that helps most with a habit. */
    public static Lesson teaching(Mistake mistake) {
        return switch (mistake) {
            case COUNTING -> THE_RACE;
            case IGNORING_ANSWERS -> LOW_OR_HIGH;
            case OFF_CENTRE -> THE_MIDDLE;
            case FORGETTING_DOUBTED -> OFF_CENTRE;
            case CHASING_DOUBTED -> LAST_STEPS;
        };
    }

    /** What is played on the board, in order. The steps of Chance have screens of their own, and none. */
    public List<Task> tasks() {
        return Stream.of(Task.values()).filter(task -> task.lesson() == this).toList();
    }

    /** The step after this one, which may begin the next path. */
    public Optional<Lesson> next() {
        return Stream.of(LearnPath.values())
                .flatMap(path -> path.lessons().stream())
                .dropWhile(lesson -> lesson != this)
                .skip(1)
                .findFirst();
    }
}
