package hunch.app.desktop.lab;

import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.stream.Stream;

/** The steps of Learn's path on chance: a ticket, and what is asked beside which of the lab's exhibits. */
enum Chapter {
    TWO_OF_FOUR(Preset.BLACKBOARD, "1 2"),
    PREDICT_RUN(Preset.CLASSIC, "4 11 17 23 30 38"),
    IN_A_ROW(Preset.CLASSIC, "4 11 17 23 30 38"),
    NONE_IS_DUE(Preset.CLASSIC, "4 11 17 23 30 38");

    /** A beat, what is on show during it, and what changes there as it starts. */
    record Turn(Beat beat, Exhibit exhibit, Runnable cue) {
        Turn(Beat beat, Exhibit exhibit) {
            this(beat, exhibit, () -> {});
        }
    }

    private final Preset preset;
    private final String numbers;

    Chapter(Preset preset, String numbers) {
        this.preset = preset;
        this.numbers = numbers;
    }

    Ticket ticket() {
        return Ticket.parse(preset.lottery(), numbers);
    }

    List<Turn> turns(Apparatus apparatus) {
        var common = SharedRuns.Common.of(apparatus);
        common.length().setValue(RunLength.TEN_THOUSAND);
        var table = new ManyDraws(common, unsaved -> {});
        return switch (this) {
            case TWO_OF_FOUR ->
                List.of(
                        new Turn(Beat.Question.COUNT_DRAWS, Blackboard.ofBalls(apparatus.words(), ticket())),
                        new Turn(Beat.Question.LIKELIEST, Blackboard.ofDraws(apparatus.words(), ticket())),
                        new Turn(Beat.Trial.RUN_FOUR, table));
            case PREDICT_RUN ->
                List.of(
                        new Turn(
                                Beat.Prediction.PREDICT_SCORE,
                                table,
                                () -> common.hidden().setOn(true)),
                        new Turn(Beat.Trial.RUN_SCORES, table),
                        new Turn(Beat.Question.READ_TABLE, table),
                        new Turn(
                                Beat.Question.READ_LINE,
                                new Settling(common),
                                () -> common.hidden().setOn(false)));
            case IN_A_ROW ->
                allOn(
                        new TwoTickets(apparatus),
                        Beat.Prediction.PREDICT_TICKET,
                        Beat.Trial.RUN_TICKETS,
                        Beat.Question.JUDGE_TICKETS);
            case NONE_IS_DUE ->
                allOn(new DueBall(apparatus), Beat.Prediction.PREDICT_DUE, Beat.Trial.RUN_DUE, Beat.Question.JUDGE_DUE);
        };
    }

    private static List<Turn> allOn(Exhibit exhibit, Beat... beats) {
        return Stream.of(beats).map(beat -> new Turn(beat, exhibit)).toList();
    }
}
