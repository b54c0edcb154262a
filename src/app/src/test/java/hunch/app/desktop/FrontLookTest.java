package hunch.app.desktop;

import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.model.GuessGame;
import hunch.app.play.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.core.lotto.Lottery;

class FrontLookTest extends LookTestBase {
    @Override
    protected void visit() {
        look("home", new FrontRoute.Home());
        look("code", new FrontRoute.Code());
        look("days", new FrontRoute.Calendar());
        look("settings", new FrontRoute.Settings());
        look("help", new FrontRoute.Help(Topic.KEYS));
        look("rules", new RulesRoute.Change(GuessGame.NUMBER));
        look("lrules", new LottoRoute.Rules(Lottery.CLASSIC));
        look("match", new RulesRoute.Start(Fixtures.LETTER));
        look("lotto", new LottoRoute.Play(Lottery.CLASSIC));
        look("lab", new LottoRoute.Lab(shell.play().games().quickPick(Lottery.CLASSIC)));
        RoundSession done =
                Fixtures.win(shell.play().games().code(Fixtures.secret(3)).join());
        look("round", new RoundRoute.Play(done));
        look("review", new CoachRoute.Review(done));
        look("stats", new CoachRoute.Stats());
    }
}
