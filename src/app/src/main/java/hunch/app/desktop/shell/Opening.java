package hunch.app.desktop.shell;

import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Navigator;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.play.FrontEnd;
import hunch.app.play.Launch;
import hunch.app.play.LetterFileException;
import hunch.app.text.ProblemWords;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.time.LocalDate;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Opens what the command line asked for. */
record Opening(Wiring wiring, Launch launch) implements FrontEnd {
    void open() {
        launch.opening().accept(this);
    }

    @Override
    public void menu() {
        openLetters(Alphabet.EN);
        go(new FrontRoute.Home());
    }

    @Override
    public void guess(GuessGame game, @Nullable Rules rules) {
        CompletableFuture<Void> lists = wiring.readLists();
        if (lists.isDone()) {
            play(game, rules);
        } else {
            wiring.context().whenDone(lists, () -> true, read -> play(game, rules));
        }
    }

    private void play(GuessGame game, @Nullable Rules rules) {
        Rules chosen =
                Objects.requireNonNullElse(rules, wiring.play().preferences().get(game.rules()));
        if (!openLetters(chosen.scale().alphabet())) {
            go(new FrontRoute.Home());
        } else if (rules != null || launch.letters() != null || launch.seed() != null) {
            go(new RulesRoute.Start(chosen));
        } else {
            go(new FrontRoute.Continue(game));
        }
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
        go(new LearnRoute.Yours(range, lie));
    }

    /** Returns false, and says why, if a list was given that cannot be used. */
    private boolean openLetters(Alphabet alphabet) {
        Navigator navigator = wiring.context().navigator();
        ProblemWords problems = wiring.context().words().problems();
        try {
            if (launch.letters() != null) {
                wiring.play()
                        .letters()
                        .open(launch.letters(), alphabet)
                        .map(problems::titleSkipped)
                        .ifPresent(navigator::notice);
            }
            return true;
        } catch (LetterFileException problem) {
            navigator.notice(problems.of(problem));
            return false;
        }
    }

    private void go(Route route) {
        wiring.context().navigator().go(route);
    }
}
