package hunch.app.desktop.round;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.NextSteps;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.app.model.Attempt;
import hunch.app.play.RoundSession;
import hunch.app.text.GuessWords;
import hunch.core.guess.Round;

/** The dialog at the end of a round. */
public final class ResultViewModel extends ViewModel {
    private final RoundSession session;
    private final Round round;
    private final GuessWords game;
    private final NextSteps nextSteps;

    public ResultViewModel(Services services, Navigator navigator, RoundSession session) {
        super(services, navigator);
        this.session = session;
        round = session.round();
        game = words.about(round.rules());
        nextSteps = new NextSteps(services, navigator, session);
    }

    @Override
    public String title() {
        return won() ? words.text("result.won") : game.text("result.lost");
    }

    public NextSteps nextSteps() {
        return nextSteps;
    }

    public Mark mark() {
        return Mark.of(round, round.answer());
    }

    public String answer() {
        return game.value(round.answer());
    }

    public String message() {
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

    public String confession() {
        return game.confession(round).orElse("");
    }

    /** Empty until the last game of a match. */
    public String matchScore() {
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
