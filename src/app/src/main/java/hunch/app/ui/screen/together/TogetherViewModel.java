package hunch.app.ui.screen.together;

import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.TogetherMode;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;

/** The choice of a way to play together. */
public final class TogetherViewModel extends ViewModel {
    public TogetherViewModel(ViewContext context) {
        super(context);
    }

    @Override
    public String getTitle() {
        return messages.text("together.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.TOGETHER;
    }

    public void seek() {
        setUp(TogetherMode.SEEK);
    }

    public void letHunchGuess() {
        navigator.go(new Route.Yours(new Scale.Numbers(Rules.CLASSIC_FROM, Rules.CLASSIC_TO), true));
    }

    public void teams() {
        setUp(TogetherMode.TEAMS);
    }

    public void draw() {
        setUp(TogetherMode.DRAW);
    }

    public void secret() {
        navigator.go(new Route.SetSecret());
    }

    private void setUp(TogetherMode mode) {
        navigator.go(new Route.TogetherSetup(mode, List.of("", "")));
    }
}
