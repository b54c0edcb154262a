package hunch.app.ui.shell;

import hunch.app.messages.ProblemMessages;
import hunch.app.model.AssignmentPage;
import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.lists.TextFileException;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.ChallengeCode;
import hunch.core.detective.DetectiveRules;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordScale;
import hunch.core.lotto.Lottery;
import java.time.LocalDate;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Opens what the command line asked for. */
record WindowFrontEnd(ViewContext context, AppServices services, Launch launch) implements FrontEnd {
    void open() {
        launch.opening().accept(this);
    }

    @Override
    public void menu() {
        withLetters(Alphabet.EN, new Route.Home());
    }

    @Override
    public void guess(GuessGame game, @Nullable Rules rules) {
        if (rules != null) {
            if (rules.scale() instanceof WordScale words) {
                words.ownList()
                        .flatMap(list -> context.messages().problems().skipped(list.skipped()))
                        .ifPresent(context.navigator()::notice);
            }
            withLetters(rules.scale().alphabet(), new Route.NewRound(rules));
        } else if (launch.letters() != null || launch.seed() != null) {
            withLetters(services.preferences().get(game.rules()).scale().alphabet(), new Route.NewGame(game));
        } else {
            go(new Route.Continue(game));
        }
    }

    @Override
    public void lotto(@Nullable Lottery lottery) {
        go(new Route.Lotto(
                Objects.requireNonNullElse(lottery, services.preferences().get(Setting.LOTTERY))));
    }

    @Override
    public void daily(DailyKind kind, @Nullable LocalDate day) {
        go(new Route.Daily(
                kind, Objects.requireNonNullElse(day, services.games().today())));
    }

    @Override
    public void detective(DetectiveRules rules) {
        go(new Route.NewDetective(rules));
    }

    @Override
    public void code(String code) {
        go(new Route.PlayCode(ChallengeCode.find(code)));
    }

    @Override
    public void page(AssignmentPage page) {
        go(new Route.BeginAssignment(page.assignment(), page.title(), page.instructions()));
    }

    @Override
    public void yours(Scale.Numbers range, boolean lie) {
        // The window has a switch for the lie, which starts on with or without --lie.
        go(new Route.Yours(range, true));
    }

    /** Goes on once the list of {@code --letters} is read. One that cannot be used leads Home, with the reason. */
    private void withLetters(Alphabet alphabet, Route next) {
        if (launch.letters() == null) {
            go(next);
            return;
        }
        ProblemMessages problems = context.messages().problems();
        CompletableFuture<Runnable> outcome = services.letters()
                .open(launch.letters(), alphabet)
                .handle((skipped, failure) -> () -> {
                    if (failure == null) {
                        problems.skipped(skipped).ifPresent(context.navigator()::notice);
                        go(next);
                    } else {
                        context.navigator().notice(problems.of(TextFileException.causing(failure)));
                        go(new Route.Home());
                    }
                });
        context.newTask().await(outcome, Runnable::run);
    }

    private void go(Route route) {
        context.navigator().go(route);
    }
}
