package hunch.app.desktop.round;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.model.Attempt;
import hunch.app.play.Games;
import hunch.core.guess.Host;

/** The question before a round is given up. */
public final class GiveUpViewModel extends ViewModel {
    private final Attempt attempt;
    private final Games games;

    public GiveUpViewModel(Stagehand context, Attempt attempt, Games games) {
        super(context);
        this.attempt = attempt;
        this.games = games;
    }

    @Override
    public String getTitle() {
        return words.text(attempt.series() == null ? "giveUp.round" : "giveUp.match");
    }

    public Host getHost() {
        return attempt.round().rules().host();
    }

    public void confirm() {
        whenDone(games.giveUp(attempt), done -> navigator.replace(new FrontRoute.Home()));
    }
}
