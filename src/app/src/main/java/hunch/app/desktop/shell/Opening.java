package hunch.app.desktop.shell;

import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.play.FrontEnd;
import hunch.app.play.Launch;
import hunch.app.play.LetterFileException;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens what the command line asked for. */
record Opening(Wiring wiring, Launch launch) implements FrontEnd {
    void open() {
        if (launch.letters() != null) {
            try {
                wiring.play().letters().open(launch.letters());
            } catch (LetterFileException problem) {
                wiring.context()
                        .navigator()
                        .notice(wiring.context().words().problems().of(problem));
            }
        }
        launch.opening().accept(this);
    }

    @Override
    public void menu() {
        go(new FrontRoute.Home());
    }

    @Override
    public void guess(GuessGame game, @Nullable Rules rules) {
        boolean particular = rules != null || launch.letters() != null || launch.seed() != null;
        go(
                particular
                        ? new RulesRoute.Start(Objects.requireNonNullElse(
                                rules, wiring.play().preferences().get(game.rules())))
                        : new FrontRoute.Continue(game));
    }

    @Override
    public void lotto(@Nullable Lottery lottery) {
        go(new LottoRoute.Play(
                Objects.requireNonNullElse(lottery, wiring.play().preferences().get(Setting.LOTTERY))));
    }

    @Override
    public void daily(@Nullable LocalDate day) {
        go(new FrontRoute.Daily(
                Objects.requireNonNullElse(day, wiring.play().games().today())));
    }

    @Override
    public void code(String code) {
        go(new FrontRoute.Coded(ChallengeCode.find(code)));
    }

    @Override
    public void yours(Scale.Numbers range, boolean lie) {
        menu();
    }

    private void go(Route route) {
        wiring.context().navigator().go(route);
    }
}
