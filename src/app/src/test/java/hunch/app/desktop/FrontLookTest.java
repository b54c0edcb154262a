package hunch.app.desktop;

import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.model.Setting;
import hunch.app.play.Games;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import java.util.List;

class FrontLookTest extends LookTestBase {
    private static final Rules WIDEST = Fixtures.numbers(-1_000_000_000, -999_000_001, 30, Host.FAIR);

    @Override
    protected void visit() {
        look("home", new FrontRoute.Home());
        look("code", new FrontRoute.Code());
        look("menu", new FrontRoute.Menu());
        look("settings", new FrontRoute.Settings());
        look("about", new FrontRoute.About());
        Topic.all().forEach(topic -> look("help-" + topic.id(), new FrontRoute.Help(topic)));
        playForAWeek();
        look("home-played", new FrontRoute.Home());
        look("waiting", new FrontRoute.Waiting());
        look("calendar", new FrontRoute.Calendar());
        look("notice", () -> {
            shell.router().go(new FrontRoute.Home());
            shell.router().notice(shell.words().getValue().text("common.saveFailed", folder.resolve("marks.csv")));
        });
    }

    private void playForAWeek() {
        Games games = shell.play().games();
        for (int back : List.of(0, 1, 2, 9)) {
            Fixtures.win(games.daily(Fixtures.TODAY.minusDays(back)).join());
        }
        Fixtures.guess(games.daily(Fixtures.TODAY.minusDays(3)).join(), "1 2 3 4 5 6 7 8");
        Fixtures.guess(games.daily(Fixtures.TODAY.minusDays(5)).join(), "1");
        Fixtures.guess(games.start(WIDEST), "-999500000");
        Fixtures.guess(games.code(Fixtures.secret(3)).join(), "10");
        fx(() -> shell.play().preferences().set(Setting.LOTTERY, new Lottery(20, 9900, 9999, true)));
    }
}
