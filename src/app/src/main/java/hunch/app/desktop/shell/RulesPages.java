package hunch.app.desktop.shell;

import hunch.app.desktop.match.MatchViewModel;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.rules.GuessRulesViewModel;
import hunch.app.model.GuessGame;
import hunch.app.play.Play;
import hunch.core.guess.Rules;

/** Makes the page of each {@link RulesRoute}. */
record RulesPages(Wiring wiring) implements RulesRoute.Pages<Destination> {
    @Override
    public Destination start(Rules rules) {
        Play play = wiring.play();
        return GuessGame.of(rules).inMatches()
                ? Page.screen(
                        "match",
                        new MatchViewModel(
                                wiring.context(),
                                play.games(),
                                play.letters(),
                                play.preferences(),
                                wiring.natives(),
                                rules))
                : Detour.to(new RoundRoute.Play(play.games().start(rules)));
    }

    @Override
    public Page change(GuessGame game) {
        return Page.sheet(
                "guess-rules",
                new GuessRulesViewModel(
                        wiring.context(), wiring.play().games(), wiring.play().preferences(), wiring.natives(), game));
    }
}
