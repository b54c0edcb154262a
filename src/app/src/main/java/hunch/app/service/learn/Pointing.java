package hunch.app.service.learn;

import hunch.app.service.learn.Exercise.Outcome;
import hunch.app.service.learn.Remark.Kind;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;
import java.util.List;
import java.util.Optional;

/** Says what is known of the value that the player pointed at. A wrong one costs nothing: the task goes on. */
record Pointing(Exercise exercise, int position) {
    Exercise judge() {
        Optional<Clue> clue = exercise.round().clueFor(position);
        if (exercise.goal() == Goal.POINT_AT_LIE) {
            return clue.map(this::accused).orElseGet(() -> say(false, Kind.IS_NO_GUESS, value()));
        }
        return clue.isPresent() ? say(false, Kind.IS_GUESSED, value()) : standing();
    }

    private Exercise accused(Clue clue) {
        Round round = exercise.round();
        boolean lied = round.turns().get(round.lie().orElseThrow()).guess() == position;
        return say(lied, lied ? Kind.IS_THE_LIE : Kind.IS_TRUE, value(), clue);
    }

    private Exercise standing() {
        List<Turn> against = exercise.round().turns().stream()
                .filter(turn -> (turn.clue() == Clue.TOO_LOW) == (position < turn.guess()))
                .toList();
        if (against.isEmpty()) {
            return say(false, Kind.IS_OPEN, value());
        }
        int first = exercise.value(against.get(0).guess());
        return against.size() == 1
                ? say(
                        exercise.goal() == Goal.POINT_AT_DOUBTED,
                        Kind.IS_DOUBTED,
                        value(),
                        first,
                        against.get(0).clue())
                : say(
                        exercise.goal() == Goal.POINT_AT_OUT,
                        Kind.IS_OUT,
                        value(),
                        first,
                        exercise.value(against.get(1).guess()));
    }

    private Exercise say(boolean solved, Kind kind, Object... details) {
        return exercise.with(exercise.round(), solved ? Outcome.SOLVED : Outcome.GOING, kind, details);
    }

    private int value() {
        return exercise.value(position);
    }
}
