package hunch.app.ui;

import hunch.app.model.LessonProgress;
import hunch.app.model.Setting;
import hunch.app.service.games.Games;
import hunch.app.service.learn.Lesson;
import hunch.app.testing.Fixtures;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import java.util.EnumSet;
import java.util.List;

class FrontLookTest extends LookTestBase {
    private static final Rules WIDEST = Fixtures.numbers(-1_000_000_000, -999_000_001, 30, Host.FAIR);

    @Override
    protected void visit() {
        look("home", new Route.Home());
        look("code", new Route.EnterCode());
        look("menu", new Route.Menu());
        look("settings", new Route.Settings());
        look("about", new Route.About());
        HelpTopic.all().forEach(topic -> look("help-" + topic.id(), new Route.Help(topic)));
        playForAWeek();
        look("home-played", new Route.Home());
        look("waiting", new Route.Waiting());
        look("calendar", new Route.Calendar());
        look("notice", () -> {
            shell.router().go(new Route.Home());
            shell.router().notice(shell.messages().getValue().text("common.saveFailed", folder.resolve("marks.csv")));
        });
    }

    private void playForAWeek() {
        Games games = shell.services().games();
        for (int back : List.of(0, 1, 2, 9)) {
            Fixtures.win(games.daily(Fixtures.TODAY.minusDays(back)).join());
        }
        Fixtures.guess(games.daily(Fixtures.TODAY.minusDays(3)).join(), "1 2 3 4 5 6 7 8");
        Fixtures.guess(games.daily(Fixtures.TODAY.minusDays(5)).join(), "1");
        for (Lesson lesson : EnumSet.range(Lesson.LOW_OR_HIGH, Lesson.CAUGHT)) {
            shell.services().progress().save(lesson, new LessonProgress(Medal.values()[lesson.ordinal() % 3], 0, 0));
        }
        Fixtures.guess(games.start(WIDEST), "-999500000");
        Fixtures.guess(games.code(Fixtures.secret(3)).join(), "10");
        fx(() -> shell.services().preferences().set(Setting.LOTTERY, new Lottery(20, 9900, 9999, true)));
    }
}
