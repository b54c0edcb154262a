package hunch.app.ui.screen.lab;

import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.stream.Stream;

/** The steps of Learn's path on chance: a ticket, and what is asked beside which of the lab's exhibits. */
enum ChanceLesson {
    TWO_OF_FOUR(Preset.BLACKBOARD, "1 2"),
    PREDICT_RUN(Preset.CLASSIC, "4 11 17 23 30 38"),
    IN_A_ROW(Preset.CLASSIC, "4 11 17 23 30 38"),
    NONE_IS_DUE(Preset.CLASSIC, "4 11 17 23 30 38");

    /** A beat, what is on show during it, and what changes there as it starts. */
    record Turn(LessonStep beat, LabTab exhibit, Runnable cue) {
        Turn(LessonStep beat, LabTab exhibit) {
            this(beat, exhibit, () -> {});
        }
    }

    private final Preset preset;
    private final String numbers;

    ChanceLesson(Preset preset, String numbers) {
        this.preset = preset;
        this.numbers = numbers;
    }

    Ticket ticket() {
        return Ticket.parse(preset.lottery(), numbers);
    }

    List<Turn> turns(ExperimentContext apparatus) {
        var common = SharedRuns.Common.of(apparatus);
        common.length().setValue(RunLength.TEN_THOUSAND);
        var table = new ManyDraws(common, unsaved -> {});
        return switch (this) {
            case TWO_OF_FOUR ->
                List.of(
                        new Turn(LessonStep.Question.COUNT_DRAWS, Blackboard.ofBalls(apparatus.messages(), ticket())),
                        new Turn(LessonStep.Question.LIKELIEST, Blackboard.ofDraws(apparatus.messages(), ticket())),
                        new Turn(LessonStep.Trial.RUN_FOUR, table));
            case PREDICT_RUN ->
                List.of(
                        new Turn(
                                LessonStep.Prediction.PREDICT_SCORE,
                                table,
                                () -> common.hidden().setOn(true)),
                        new Turn(LessonStep.Trial.RUN_SCORES, table),
                        new Turn(LessonStep.Question.READ_TABLE, table),
                        new Turn(
                                LessonStep.Question.READ_LINE,
                                new Settling(common),
                                () -> common.hidden().setOn(false)));
            case IN_A_ROW ->
                allOn(
                        new TwoTickets(apparatus),
                        LessonStep.Prediction.PREDICT_TICKET,
                        LessonStep.Trial.RUN_TICKETS,
                        LessonStep.Question.JUDGE_TICKETS);
            case NONE_IS_DUE ->
                allOn(
                        new DueBall(apparatus),
                        LessonStep.Prediction.PREDICT_DUE,
                        LessonStep.Trial.RUN_DUE,
                        LessonStep.Question.JUDGE_DUE);
        };
    }

    private static List<Turn> allOn(LabTab exhibit, LessonStep... beats) {
        return Stream.of(beats).map(beat -> new Turn(beat, exhibit)).toList();
    }
}
