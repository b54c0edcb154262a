package hunch.app.desktop.shell;

import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.rules.GuessRulesViewModel;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.play.ListFile;
import hunch.app.play.Play;
import hunch.core.guess.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Makes the page of each {@link RulesRoute}. */
record RulesPages(Wiring wiring) implements RulesRoute.Pages<Destination> {
    @Override
    public Detour start(Rules rules) {
        Play play = wiring.play();
        if (!GuessGame.of(rules).inMatches()) {
            return Detour.to(new RoundRoute.Play(play.games().start(rules)));
        }
        int games = Math.max(
                1,
                Math.min(
                        play.preferences().get(Setting.MATCH_GAMES),
                        play.letters().mostGames(rules)));
        return Detour.to(new RoundRoute.Play(play.games().startMatch(rules, games, play.letters())));
    }

    @Override
    public Destination change(GuessGame game) {
        return wiring.withLists(new RulesRoute.Change(game), () -> sheet(game));
    }

    @Override
    public Detour openList(Path file) {
        return new Detour(CompletableFuture.supplyAsync(
                () -> new RulesRoute.ChangeList(ListFile.gameOf(file), file),
                wiring.threads().worker()));
    }

    @Override
    public Destination changeList(GuessGame game, Path file) {
        return wiring.withLists(new RulesRoute.ChangeList(game, file), () -> {
            Page sheet = sheet(game);
            sheet.model().drop(List.of(file));
            return sheet;
        });
    }

    private Page sheet(GuessGame game) {
        Play play = wiring.play();
        return Page.sheet(
                "guess-rules",
                new GuessRulesViewModel(
                        wiring.context(),
                        game,
                        play.games(),
                        play.preferences(),
                        play.letters(),
                        wiring.natives(),
                        wiring.threads().worker()));
    }
}
