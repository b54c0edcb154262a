package hunch.app.desktop.review;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.round.NextSteps;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.play.Games;
import hunch.app.play.RoundSession;
import hunch.app.text.GuessWords;
import hunch.core.challenge.ChallengeCode;
import hunch.core.coach.Advice;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.coach.Review;
import hunch.core.coach.Step;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The coach's account of a finished round, guess by guess. */
public final class ReviewViewModel extends ViewModel {
    /** One guess, ready to show. */
    public final class Row {
        private final int turn;
        private final Step step;

        Row(int turn) {
            this.turn = turn;
            step = review.steps().get(turn);
        }

        public RangePicture getPicture() {
            return RangePicture.of(round, turn, step);
        }

        public String getGuess() {
            return game.value(step.turn().guess());
        }

        public String getAnswer() {
            return answer();
        }

        public Grade getGrade() {
            return step.grade();
        }

        public String getGradeName() {
            return words.name("grade", step.grade());
        }

        public String getChange() {
            return words.text("review.change", game.prospect(step.advice().prospect()), game.prospect(step.after()));
        }

        public String getComment() {
            return comment(step) + (round.lie().equals(OptionalInt.of(turn)) ? " " + words.text("review.lie") : "");
        }

        public String getRetryName() {
            return words.text("review.retryFrom", turn + 1);
        }

        public void retry() {
            navigator.go(new RoundRoute.Play(games.retry(session, turn)));
        }
    }

    private final Games games;
    private final RoundSession session;
    private final Round round;
    private final Review review;
    private final GuessWords game;
    private final NextSteps nextSteps;

    public ReviewViewModel(Stagehand context, Games games, NextSteps nextSteps, RoundSession finished) {
        super(context);
        session = finished;
        round = finished.round();
        review = Coach.review(round);
        game = words.about(round.rules());
        this.games = games;
        this.nextSteps = nextSteps;
    }

    @Override
    public String getTitle() {
        return words.text("next.review");
    }

    @Override
    public Topic helpTopic() {
        return Topic.COACH;
    }

    public void again() {
        nextSteps.again();
    }

    public void copy() {
        nextSteps.copy();
    }

    public NextSteps getNextSteps() {
        return nextSteps;
    }

    public String answer() {
        return game.value(round.answer());
    }

    public String getHeading() {
        return game.text("review.heading", answer());
    }

    public String getOpponent() {
        return words.name("round.opponent", round.rules().host());
    }

    public boolean isDoubtShown() {
        return round.rules().host() == Host.LIAR;
    }

    public String getCode() {
        return words.text("console.code", ChallengeCode.of(round.setup()));
    }

    public String getVerdict() {
        var sentences = new ArrayList<>(List.of(words.name("verdict.long", review.verdict())));
        review.slip()
                .ifPresent(step -> sentences.add(words.text(
                        wentWell(step) ? "review.gamble" : "review.slip",
                        step + 1,
                        game.value(round.turns().get(step).guess()))));
        if (session.attempt().hinted()) {
            sentences.add(words.text("review.hinted"));
        }
        game.confession(round).ifPresent(sentences::add);
        return String.join(" ", sentences);
    }

    public List<Row> getRows() {
        return IntStream.range(0, review.steps().size()).mapToObj(Row::new).toList();
    }

    private boolean wentWell(int turn) {
        return turn + 1 < review.steps().size()
                ? review.steps().get(turn + 1).advice().prospect().isSure()
                : round.status() == Round.Status.WON;
    }

    private String comment(Step step) {
        Advice advice = step.advice();
        String best = words.text("review.best", game.span(advice.best()));
        if (step.grade() == Grade.WASTED) {
            return words.text("review.wasted") + " " + best;
        }
        return step.gaveUpSureWin() && !advice.safe().equals(advice.best())
                ? best + " " + words.text("review.safe", game.span(advice.safe()))
                : best;
    }
}
