package hunch.app.ui.screen.round;

import hunch.app.model.Attempt;
import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.core.guess.Host;

/** The question before a round is given up. */
public final class GiveUpViewModel extends ViewModel {
    private final Attempt attempt;
    private final Games games;

    public GiveUpViewModel(ViewContext context, Attempt attempt, Games games) {
        super(context);
        this.attempt = attempt;
        this.games = games;
    }

    @Override
    public String getTitle() {
        return messages.text(attempt.series() == null ? "giveUp.round" : "giveUp.match");
    }

    public Host getHost() {
        return attempt.round().rules().host();
    }

    public void confirm() {
        whenDone(games.giveUp(attempt), done -> navigator.replace(new Route.Home()));
    }
}
