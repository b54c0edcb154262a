package hunch.app.desktop.lab;

import org.jspecify.annotations.Nullable;

/** One thing that a lesson on chance asks for. Its words are under chance.ask, chance.answer and chance.reply. */
enum Beat {
    COUNT_DRAWS(Answer.B),
    LIKELIEST(Answer.B),
    RUN_FOUR(Kind.RUN),
    PREDICT_SCORE(Kind.PREDICT),
    RUN_SCORES(Kind.RUN),
    READ_TABLE(Answer.B),
    READ_LINE(Answer.C),
    PREDICT_TICKET(Kind.PREDICT),
    RUN_TICKETS(Kind.RUN),
    JUDGE_TICKETS(Answer.A),
    PREDICT_DUE(Kind.PREDICT),
    RUN_DUE(Kind.RUN),
    JUDGE_DUE(Answer.B);

    /** A question has one right answer. A prediction has none: the run that follows tests it. */
    enum Kind {
        QUESTION,
        PREDICT,
        RUN
    }

    /** The three answers on offer. */
    enum Answer {
        A,
        B,
        C
    }

    private final Kind kind;
    private final @Nullable Answer right;

    Beat(Answer right) {
        this.kind = Kind.QUESTION;
        this.right = right;
    }

    Beat(Kind kind) {
        this.kind = kind;
        this.right = null;
    }

    Kind kind() {
        return kind;
    }

    boolean accepts(Answer answer) {
        return right == null || right == answer;
    }
}
