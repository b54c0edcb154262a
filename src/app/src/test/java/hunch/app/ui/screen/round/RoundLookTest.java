package hunch.app.ui.screen.round;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.ui.LookTestBase;
import hunch.app.ui.route.Route;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Setup;
import hunch.core.guess.WordScale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

class RoundLookTest extends LookTestBase {
    @Override
    protected void visit() {
        look("number-opening", new Route.NewRound(Fixtures.NUMBER));
        look("word-opening", new Route.NewRound(GuessGame.WORD.classic()));
        match();
        play("silver", new Setup(Fixtures.numbers(1, 20, 7, Host.LIAR), 12, 31), "10 14 12 13", false);
        play("gold", Fixtures.secret(12), "10 15 12", false);
        play(
                "word-won",
                new Setup(GuessGame.WORD.classic(), WordScale.BUILT_IN.parse("butterfly"), 0),
                "zoo butterfly",
                false);
        play("ruled-out", Fixtures.secret(12), "10", false);
        look("ruled-out", () -> model(RoundViewModel.class).pick(2));
        play("liar", new Setup(Fixtures.numbers(1, 20, 7, Host.LIAR), 12, 31), "10", true);
        play("classic", Fixtures.secret(10), "2 15", true);
        look("give-up", () -> model(RoundViewModel.class).giveUp());
        play("lost", new Setup(Fixtures.LETTER, 6, 0), "m c x y z", false);
        play("no-skill", new Setup(Fixtures.numbers(1, 20, 4, Host.FAIR), 19, 0), "1 2 3 4", false);
        play("hopeless", new Setup(Fixtures.numbers(1, 100, 7, Host.TRICKY), 0, 0), "50 99 98 3", false);
        var liar = new Setup(Fixtures.numbers(1, 60, 9, Host.LIAR), 40, 1);
        play("doubted", liar, "30 45", true);
        play("caught", new Setup(liar.rules(), 41, 1), "30 45 46", false);
        play(
                "line",
                new Setup(Fixtures.numbers(-1_000_000_000, -999_000_001, 30, Host.FAIR), 7, 0),
                "-999500000",
                true);
        play(
                "widest",
                new Setup(Fixtures.numbers(-1_000_000_000, -999_999_901, 2, Host.TRICKY), 0, 0),
                "-999999950 -999999970",
                false);
        play(
                "word",
                new Setup(GuessGame.WORD.classic(), WordScale.BUILT_IN.secrets().get(9), 0),
                "internationalization",
                true);
        play(
                "long",
                new Setup(Fixtures.numbers(1, 1000, 30, Host.FAIR), 999, 0),
                IntStream.rangeClosed(1, 30).mapToObj(String::valueOf).collect(Collectors.joining(" ")),
                false);
        look(
                "daily",
                new Route.PlayRound(
                        Fixtures.win(get(() -> shell.services().games().daily(Fixtures.TODAY.minusDays(5)))
                                .join())));
    }

    private void match() {
        fx(() -> shell.services().preferences().set(Setting.MATCH_GAMES, Match.MAX_GAMES));
        go(new Route.NewRound(Fixtures.LETTER));
        look("letter-opening", () -> {});
        for (int game = 0; game < Match.MAX_GAMES; game++) {
            var route = (Route.PlayRound) get(() ->
                    shell.router().backStack().get(shell.router().backStack().size() - 1));
            fx(() -> shell.router().replace(new Route.PlayRound(Fixtures.win(route.session()))));
            if (game == 1) {
                look("letter-1", () -> {});
            }
            fx(model(RoundResultViewModel.class)::onward);
            settle();
        }
        look("letter-summary", () -> {});
    }

    private void play(String name, Setup setup, String guesses, boolean hinted) {
        RoundSession session = get(() -> shell.services().games().code(setup)).join();
        fx(() -> shell.router().go(new Route.PlayRound(Fixtures.guess(session, guesses))));
        look(name, () -> {
            if (hinted) {
                RoundViewModel round = model(RoundViewModel.class);
                round.hint();
                round.point(OptionalInt.of(Coach.advise(session.round()).hint()));
            }
        });
    }
}
