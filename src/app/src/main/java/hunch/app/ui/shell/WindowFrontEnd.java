package hunch.app.ui.shell;

import hunch.app.messages.ProblemMessages;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.lists.TextFileException;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Navigator;
import hunch.app.ui.route.Route;
import hunch.core.challenge.ChallengeCode;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import java.time.LocalDate;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Opens what the command line asked for. */
record WindowFrontEnd(ViewContext context, AppServices services, Executor worker, Launch launch) implements FrontEnd {
    void open() {
        launch.opening().accept(this);
    }

    @Override
    public void menu() {
        openLetters(Alphabet.EN);
        go(new Route.Home());
    }

    @Override
    public void guess(GuessGame game, @Nullable Rules rules) {
        CompletableFuture<Void> lists = services.readLists(worker);
        if (lists.isDone()) {
            play(game, rules);
        } else {
            context.whenDone(lists, () -> true, read -> play(game, rules));
        }
    }

    private void play(GuessGame game, @Nullable Rules rules) {
        Rules chosen = Objects.requireNonNullElse(rules, services.preferences().get(game.rules()));
        if (!openLetters(chosen.scale().alphabet())) {
            go(new Route.Home());
        } else if (rules != null || launch.letters() != null || launch.seed() != null) {
            go(new Route.NewRound(chosen));
        } else {
            go(new Route.Continue(game));
        }
    }

    @Override
    public void lotto(@Nullable Lottery lottery) {
        go(new Route.Lotto(
                Objects.requireNonNullElse(lottery, services.preferences().get(Setting.LOTTERY)), ""));
    }

    @Override
    public void daily(@Nullable LocalDate day) {
        go(new Route.Daily(Objects.requireNonNullElse(day, services.games().today())));
    }

    @Override
    public void code(String code) {
        go(new Route.PlayCode(ChallengeCode.find(code)));
    }

    @Override
    public void yours(Scale.Numbers range, boolean lie) {
        // The window has a switch for the lie, which starts on with or without --lie.
        go(new Route.Yours(range, true));
    }

    /** Returns false, and says why, if a list was given that cannot be used. */
    private boolean openLetters(Alphabet alphabet) {
        Navigator navigator = context.navigator();
        ProblemMessages problems = context.messages().problems();
        try {
            if (launch.letters() != null) {
                problems.skipped(services.letters().open(launch.letters(), alphabet))
                        .ifPresent(navigator::notice);
            }
            return true;
        } catch (TextFileException problem) {
            navigator.notice(problems.of(problem));
            return false;
        }
    }

    private void go(Route route) {
        context.navigator().go(route);
    }
}
