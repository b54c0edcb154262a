package hunch.app.service.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;

/** Plays tasks as each is meant to be played, and as it is often got wrong. The picks are the numbers on the board. */
public final class Pupil {
    /** The picks that solve a task, and picks that do not. */
    public record Script(List<Integer> right, List<Integer> wrong) {}

    private Pupil() {}

    public static Script script(Task task) {
        String[] picks = picks(task).split(" / ", -1);
        return new Script(numbers(picks[0]), numbers(picks[1]));
    }

    public static Exercise play(Exercise exercise, List<Integer> picks) {
        Exercise now = exercise;
        for (int pick : picks) {
            assertThat(now.outcome()).as("before %d", pick).isEqualTo(Exercise.Outcome.GOING);
            now = now.pick(now.start().rules().scale().parse(Integer.toString(pick)));
        }
        return now;
    }

    private static List<Integer> numbers(String picks) {
        return Stream.of(picks.split(" ", -1)).map(Integer::valueOf).toList();
    }

    private static String picks(Task task) {
        return switch (task) {
            case FIRST_FIND -> "5 8 / 5 3";
            case TAKE_OVER -> "14 17 / 25";
            case HALVE_NINE -> "5 / 3";
            case MIDDLE_MOVES -> "14 / 10";
            case BETWEEN_TWO -> "23 / 20";
            case THREE_IN_TWO -> "2 3 / 3";
            case SEVEN_IN_THREE -> "4 2 3 / 4 1";
            case FIFTEEN_IN_FOUR -> "8 12 10 11 / 7";
            case REACH_OF_FIVE -> "31 / 30";
            case TORTOISE -> "30 45 53 49 47 / 1 2 3 4 5 6 7 8 9 10";
            case NEEDED_FOR_HUNDRED -> "7 / 10";
            case NEEDED_FOR_MILLION -> "20 / 30";
            case ONE_IN_A_MILLION -> "500000 750000 625000 618034 / 1000";
            case GET_LUCKY -> "7 3 5 / 7 9";
            case SAY_TOO_HIGH -> "15 / 5";
            case SAY_TOO_LOW -> "17 / 24";
            case CORNER -> "5 8 6 7 / 1";
            case LOWEST_OF_TWELVE -> "5 / 6";
            case LOWEST_OF_TWENTY -> "5 / 4";
            case ONLY_ONE -> "8 / 7";
            case ROOM_SPENT -> "13 / 10";
            case TIGHTROPE -> "18 14 16 15 / 20";
            case FULL_HOUSE -> "16 24 20 18 19 / 15";
            case MOVED_HOUSE -> "29 21 25 23 22 / 30";
            case ONE_AGAINST -> "3 / 8";
            case TWO_AGAINST -> "2 / 6";
            case STILL_IN -> "8 6 / 2";
            case MAKE_A_CLASH -> "8 6 / 10 9 8";
            case WHICH_ONE -> "5 / 7";
            case ALL_TRUE_NOW -> "10 4 6 5 / 7";
            case LEAN -> "6 / 7";
            case LEAN_BACK -> "5 / 4";
            case LEAN_EXACTLY -> "10 / 12";
            case CROWD_OF_DOUBT -> "5 / 9";
            case ONE_OPEN -> "8 4 2 / 11";
            case LIE_TO_COME -> "6 4 8 7 / 8";
            case ON_YOUR_OWN -> "10 14 11 13 17 / 1 2 3 4 5 6 7";
            case HELLO -> "2 / 6";
            case FIRST_CATCH -> "5 2 3 / 4";
        };
    }
}
