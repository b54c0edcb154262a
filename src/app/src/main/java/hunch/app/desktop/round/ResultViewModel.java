package hunch.app.desktop.round;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Attempt;
import hunch.app.play.RoundSession;
import hunch.app.text.GuessWords;
import hunch.core.guess.Round;

/** The sheet at the end of a round. */
public final class ResultViewModel extends ViewModel {
    private final RoundSession session;
    private final Round round;
    private final GuessWords game;
    private final NextSteps nextSteps;

    public ResultViewModel(Stagehand context, NextSteps nextSteps, RoundSession session) {
        super(context);
        this.session = session;
        round = session.round();
        game = words.about(round.rules());
        this.nextSteps = nextSteps;
    }

    @Override
    public String getTitle() {
        return won() ? words.text("result.won") : game.text("result.lost");
    }

    public void again() {
        nextSteps.again();
    }

    public void copy() {
        nextSteps.copy();
    }

    public void review() {
        nextSteps.review();
    }

    public void home() {
        nextSteps.home();
    }

    public NextSteps getNextSteps() {
        return nextSteps;
    }

    private String answer() {
        return game.value(round.answer());
    }

    public String getMessage() {
        return won()
                ? game.text(
                        "result.found",
                        answer(),
                        words.text("common.guesses", round.turns().size()))
                : game.text(
                        "result.missed",
                        game.value(round.lastTurn().orElseThrow().guess()),
                        answer());
    }

    public String getConfession() {
        return game.confession(round).orElse("");
    }

    /** Empty until the last game of a match. */
    public String getMatchScore() {
        Attempt.Series series = session.attempt().series();
        return series == null || session.next().isPresent()
                ? ""
                : words.text(
                        "match.score",
                        series.match().wonWith(round),
                        series.match().games());
    }

    private boolean won() {
        return round.status() == Round.Status.WON;
    }
}
