package hunch.app.ui.screen.lab;

/** One thing that a lesson on chance asks for. Its words are under chance.ask, chance.answer and chance.reply. */
sealed interface LessonStep {
    /** The three answers on offer. */
    enum Answer {
        A,
        B,
        C
    }

    /** Asked until it is answered rightly. */
    enum Question implements LessonStep {
        COUNT_DRAWS(Answer.B),
        LIKELIEST(Answer.B),
        READ_TABLE(Answer.B),
        READ_LINE(Answer.C),
        JUDGE_TICKETS(Answer.A),
        JUDGE_DUE(Answer.B);

        private final Answer right;

        Question(Answer right) {
            this.right = right;
        }

        boolean accepts(Answer answer) {
            return answer == right;
        }
    }

    /** Any answer will do: the trial that follows tests it. */
    enum Prediction implements LessonStep {
        PREDICT_SCORE,
        PREDICT_TICKET,
        PREDICT_DUE
    }

    /** A run of the experiment on show. */
    enum Trial implements LessonStep {
        RUN_FOUR,
        RUN_SCORES,
        RUN_TICKETS,
        RUN_DUE
    }
}
