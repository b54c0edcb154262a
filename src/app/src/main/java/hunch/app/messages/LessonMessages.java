package hunch.app.messages;

import hunch.app.service.learn.Exercise;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Turn;

/** What the host of a lesson or a puzzle says of the player's last pick. */
public record LessonMessages(Messages messages, Exercise exercise) {
    /** The plain clue or, where there is none, whether the pick was right. */
    public String heading() {
        if (!exercise.remark().kind().followsClue()) {
            return messages.name("learn.outcome", exercise.outcome());
        }
        Turn turn = exercise.round().lastTurn().orElseThrow();
        return messages.text("learn.clue", value(turn), clue(turn.clue()));
    }

    public String remark() {
        Object[] details = exercise.remark().details().stream()
                .map(detail -> detail instanceof Clue clue ? clue(clue) : detail)
                .toArray();
        return messages.text(Messages.key("learn.remark", exercise.remark().kind()), details);
    }

    /** The last guess of a position and its answer, such as "7 too low". */
    public String lastTurnOf(Round position) {
        Turn turn = position.lastTurn().orElseThrow();
        return messages.text(position.isOver() ? "learn.line.last" : "learn.line.turn", value(turn), clue(turn.clue()));
    }

    private String value(Turn turn) {
        return messages.about(exercise.round().rules()).value(turn.guess());
    }

    private String clue(Clue clue) {
        return messages.name("learn.answer", clue);
    }
}
