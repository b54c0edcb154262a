package hunch.app.service.learn;

import static hunch.app.service.learn.StartingPosition.fair;
import static hunch.app.service.learn.StartingPosition.liar;
import static hunch.app.service.learn.StartingPosition.tricky;

import hunch.core.guess.Round;

/** Every task of every lesson, in the order played: a goal, a position, and the guesses left in it. */
public enum Task {
    FIRST_FIND(Lesson.LOW_OR_HIGH, Goal.FIND_TIDILY, fair(1, 10, 8), 10),
    TAKE_OVER(Lesson.LOW_OR_HIGH, Goal.FIND_TIDILY, fair(1, 30, 17).after(8, 21), 12),

    HALVE_NINE(Lesson.THE_MIDDLE, Goal.HALVE, fair(1, 9, 1), 9),
    MIDDLE_MOVES(Lesson.THE_MIDDLE, Goal.HALVE, fair(1, 20, 20).after(7), 13),
    BETWEEN_TWO(Lesson.THE_MIDDLE, Goal.HALVE, fair(1, 40, 13).after(12, 34), 21),

    THREE_IN_TWO(Lesson.DOUBLING, Goal.FIND_SURELY, fair(1, 3, 3), 2),
    SEVEN_IN_THREE(Lesson.DOUBLING, Goal.FIND_SURELY, fair(1, 7, 3), 3),
    FIFTEEN_IN_FOUR(Lesson.DOUBLING, Goal.FIND_SURELY, fair(1, 15, 11), 4),
    REACH_OF_FIVE(Lesson.DOUBLING, Goal.RIDDLE, fair(11, 40, 31), 30),

    TORTOISE(Lesson.THE_RACE, Goal.RACE, fair(1, 60, 47), 10),
    NEEDED_FOR_HUNDRED(Lesson.THE_RACE, Goal.RIDDLE, fair(1, 20, 7), 20),

    NEEDED_FOR_MILLION(Lesson.A_MILLION, Goal.RIDDLE, fair(1, 30, 20), 30),
    ONE_IN_A_MILLION(Lesson.A_MILLION, Goal.FIND, fair(1, 1_000_000, 618_034), 25),

    GET_LUCKY(Lesson.NO_SECRET, Goal.TRY_LUCK, tricky(1, 10), 3),
    SAY_TOO_HIGH(Lesson.NO_SECRET, Goal.HEAR_TOO_HIGH, tricky(1, 20), 5),
    SAY_TOO_LOW(Lesson.NO_SECRET, Goal.HEAR_TOO_LOW, tricky(1, 30).after(13, 28), 5),

    CORNER(Lesson.A_SURE_WIN, Goal.FIND_SURELY, tricky(1, 10), 4),
    LOWEST_OF_TWELVE(Lesson.A_SURE_WIN, Goal.LOWEST_SAFE, tricky(1, 12), 4),
    LOWEST_OF_TWENTY(Lesson.A_SURE_WIN, Goal.LOWEST_SAFE, tricky(1, 20), 5),

    ONLY_ONE(Lesson.NO_ROOM, Goal.KEEP_WIN, tricky(1, 15), 4),
    ROOM_SPENT(Lesson.NO_ROOM, Goal.KEEP_WIN, tricky(1, 20).after(5), 4),
    TIGHTROPE(Lesson.NO_ROOM, Goal.FIND_SURELY, tricky(1, 40).after(10, 26), 4),

    FULL_HOUSE(Lesson.THIRTY_ONE, Goal.FIND_SURELY, tricky(1, 31), 5),
    MOVED_HOUSE(Lesson.THIRTY_ONE, Goal.FIND_SURELY, tricky(1, 60).after(13, 45), 5),

    ONE_AGAINST(Lesson.DOUBTED, Goal.POINT_AT_DOUBTED, liar(1, 10, 2, 1).after(5), 5),
    TWO_AGAINST(Lesson.DOUBTED, Goal.POINT_AT_OUT, liar(1, 10, 9, 3).after(4, 7), 4),
    STILL_IN(Lesson.DOUBTED, Goal.FIND_TIDILY, liar(1, 10, 6, 2).after(4, 7), 6),

    MAKE_A_CLASH(Lesson.CAUGHT, Goal.CATCH, liar(1, 10, 2, 1).after(5), 3),
    WHICH_ONE(Lesson.CAUGHT, Goal.POINT_AT_LIE, liar(1, 10, 9, 3).after(4, 7, 5), 2),
    ALL_TRUE_NOW(Lesson.CAUGHT, Goal.FIND_SURELY, liar(1, 17, 5, 1).after(8, 9), 4),

    LEAN(Lesson.OFF_CENTRE, Goal.KEEP_WIN, liar(1, 9, 2, 1).after(5), 4),
    LEAN_BACK(Lesson.OFF_CENTRE, Goal.KEEP_WIN, liar(1, 14, 12, 1).after(8), 5),
    LEAN_EXACTLY(Lesson.OFF_CENTRE, Goal.KEEP_WIN, liar(1, 15, 2, 1).after(8), 5),

    CROWD_OF_DOUBT(Lesson.LAST_STEPS, Goal.KEEP_WIN, liar(1, 10, 2, 1).after(7), 4),
    ONE_OPEN(Lesson.LAST_STEPS, Goal.FIND_SURELY, liar(1, 12, 2, 1).after(7, 9), 4),
    LIE_TO_COME(Lesson.LAST_STEPS, Goal.FIND_SURELY, liar(1, 9, 7, 2).after(5), 4),

    ON_YOUR_OWN(Lesson.WHOLE_ROUND, Goal.FIND, liar(1, 20, 17, 2), 7),

    HELLO(Lesson.MEET_THE_LIAR, Goal.POINT_AT_DOUBTED, liar(1, 7, 2, 1).after(4), 6),
    FIRST_CATCH(Lesson.MEET_THE_LIAR, Goal.FIND, liar(1, 7, 3, 1).after(4), 6);

    private final Lesson lesson;
    private final Goal goal;

    @SuppressWarnings("ImmutableEnumChecker") // A round is immutable.
    private final Round start;

    Task(Lesson lesson, Goal goal, StartingPosition opening, int guesses) {
        this.lesson = lesson;
        this.goal = goal;
        this.start = opening.withGuessesLeft(guesses);
    }

    public Lesson lesson() {
        return lesson;
    }

    public Exercise begin() {
        return Exercise.of(goal, start);
    }
}
