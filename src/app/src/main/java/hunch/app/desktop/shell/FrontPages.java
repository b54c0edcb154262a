package hunch.app.desktop.shell;

import hunch.app.desktop.challenge.CalendarViewModel;
import hunch.app.desktop.challenge.CodeViewModel;
import hunch.app.desktop.help.AboutViewModel;
import hunch.app.desktop.help.HelpViewModel;
import hunch.app.desktop.home.GameCard;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.home.WaitingViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.RulesRoute;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.desktop.settings.MenuViewModel;
import hunch.app.desktop.settings.SettingsViewModel;
import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.play.Games;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Challenge;
import java.time.LocalDate;

/** Makes the page of each {@link FrontRoute}. */
record FrontPages(Wiring wiring) implements FrontRoute.Pages<Destination> {
    @Override
    public Destination home() {
        return wiring.withLists(
                new FrontRoute.Home(),
                () -> Page.screen(
                        "home",
                        new HomeViewModel(
                                wiring.context(),
                                games(),
                                wiring.play().records(),
                                wiring.play().preferences())));
    }

    @Override
    public Destination resume(GuessGame game) {
        return wiring.withLists(new FrontRoute.Continue(game), () -> waitingOrNew(game));
    }

    private Detour waitingOrNew(GuessGame game) {
        Route afresh = new RulesRoute.Start(wiring.play().preferences().get(game.rules()));
        return new Detour(games().waiting()
                .thenApply(waiting -> GameCard.roundsOf(game, waiting)
                        .findFirst()
                        .<Route>map(FrontRoute.Reopen::new)
                        .orElse(afresh))
                .exceptionally(unreadable -> afresh));
    }

    @Override
    public Detour daily(LocalDate day) {
        return Detour.to(new LearnRoute.LiarIntro(new FrontRoute.DailyRound(day)));
    }

    @Override
    public Detour dailyRound(LocalDate day) {
        return Detour.toRound(games().daily(day));
    }

    @Override
    public Page calendar() {
        return Page.sheet(
                "calendar",
                new CalendarViewModel(wiring.context(), wiring.play().records(), games().today()));
    }

    @Override
    public Page code() {
        return Page.sheet("code", new CodeViewModel(wiring.context(), wiring.natives()));
    }

    @Override
    public Detour coded(Challenge challenge) {
        return challenge instanceof Assignment assignment
                ? Detour.to(new SchoolRoute.Pupil(assignment))
                : Detour.toRound(games().code(((Challenge.Single) challenge).setup()));
    }

    @Override
    public Page help(Topic topic) {
        return Page.sheet("help", new HelpViewModel(wiring.context(), topic));
    }

    @Override
    public Page settings() {
        return Page.sheet("settings", new SettingsViewModel(wiring.context(), wiring.settings()));
    }

    @Override
    public Page waiting() {
        return Page.sheet("waiting", new WaitingViewModel(wiring.context(), games()));
    }

    @Override
    public Detour reopen(Attempt attempt) {
        return attempt.round().isOver()
                ? Detour.to(new RoundRoute.Play(games().reopen(attempt)))
                : Detour.toRound(games().resume(attempt));
    }

    @Override
    public Page menu() {
        return Page.sheet("menu", new MenuViewModel(wiring.context(), wiring.natives()));
    }

    @Override
    public Page about() {
        return Page.sheet("about", new AboutViewModel(wiring.context()));
    }

    private Games games() {
        return wiring.play().games();
    }
}
