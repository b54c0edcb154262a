package hunch.app.desktop.review;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.NextSteps;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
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
    public record Row(
            RangePicture picture,
            String guess,
            Grade grade,
            String gradeName,
            String change,
            String comment,
            String retryName) {}

    private final RoundSession session;
    private final Round round;
    private final Review review;
    private final GuessWords game;
    private final NextSteps nextSteps;

    public ReviewViewModel(Services services, Navigator navigator, RoundSession finished) {
        super(services, navigator);
        session = finished;
        round = finished.round();
        review = Coach.review(round);
        game = words.about(round.rules());
        nextSteps = new NextSteps(services, navigator, finished);
    }

    @Override
    public String title() {
        return words.text("next.review");
    }

    @Override
    public Topic helpTopic() {
        return Topic.COACH;
    }

    public NextSteps nextSteps() {
        return nextSteps;
    }

    public String answer() {
        return game.value(round.answer());
    }

    public String heading() {
        return game.text("review.heading", answer());
    }

    public String opponent() {
        return words.name("round.opponent", round.rules().host());
    }

    public boolean showsDoubt() {
        return round.rules().host() == Host.LIAR;
    }

    public String code() {
        return words.text("console.code", ChallengeCode.of(round.setup()));
    }

    public String verdict() {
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

    public List<Row> rows() {
        return IntStream.range(0, review.steps().size()).mapToObj(this::row).toList();
    }

    /** Counted from 0. */
    public void retry(int turn) {
        navigator.play(services.games().retry(session, turn));
    }

    private boolean wentWell(int turn) {
        return turn + 1 < review.steps().size()
                ? review.steps().get(turn + 1).advice().prospect().isSure()
                : round.status() == Round.Status.WON;
    }

    private Row row(int turn) {
        Step step = review.steps().get(turn);
        String comment = comment(step);
        return new Row(
                RangePicture.of(round, turn, step),
                game.value(step.turn().guess()),
                step.grade(),
                words.name("grade", step.grade()),
                words.text("review.change", game.prospect(step.advice().prospect()), game.prospect(step.after())),
                round.lie().equals(OptionalInt.of(turn)) ? comment + " " + words.text("review.lie") : comment,
                words.text("review.retryFrom", turn + 1));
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
