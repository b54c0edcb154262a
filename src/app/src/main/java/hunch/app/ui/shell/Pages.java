package hunch.app.ui.shell;

import static hunch.app.ui.shell.Page.result;
import static hunch.app.ui.shell.Page.screen;
import static hunch.app.ui.shell.Page.sheet;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.AppServices;
import hunch.app.service.games.Games;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.lists.ListFile;
import hunch.app.service.lists.TextFileException;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.service.players.Players;
import hunch.app.service.school.Homework;
import hunch.app.service.school.Markbook;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.LiveSettings;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.challenge.CalendarViewModel;
import hunch.app.ui.screen.challenge.CodeViewModel;
import hunch.app.ui.screen.help.AboutViewModel;
import hunch.app.ui.screen.help.HelpViewModel;
import hunch.app.ui.screen.home.HomeViewModel;
import hunch.app.ui.screen.home.WaitingViewModel;
import hunch.app.ui.screen.lab.LabViewModel;
import hunch.app.ui.screen.lab.Pace;
import hunch.app.ui.screen.learn.LessonViewModel;
import hunch.app.ui.screen.learn.PuzzlesViewModel;
import hunch.app.ui.screen.learn.TrailEndViewModel;
import hunch.app.ui.screen.learn.TrailViewModel;
import hunch.app.ui.screen.lotto.LottoRulesViewModel;
import hunch.app.ui.screen.lotto.LottoViewModel;
import hunch.app.ui.screen.lotto.Presets;
import hunch.app.ui.screen.lotto.ScoreViewModel;
import hunch.app.ui.screen.players.ImportPlayerViewModel;
import hunch.app.ui.screen.players.PlayerViewModel;
import hunch.app.ui.screen.players.PlayersViewModel;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.app.ui.screen.round.MatchResultViewModel;
import hunch.app.ui.screen.round.RoundOptions;
import hunch.app.ui.screen.round.RoundResultViewModel;
import hunch.app.ui.screen.round.RoundViewModel;
import hunch.app.ui.screen.rules.GuessRulesViewModel;
import hunch.app.ui.screen.school.AdoptViewModel;
import hunch.app.ui.screen.school.AnnounceViewModel;
import hunch.app.ui.screen.school.ClassResults;
import hunch.app.ui.screen.school.DraftViewModel;
import hunch.app.ui.screen.school.EditAssignmentViewModel;
import hunch.app.ui.screen.school.HandInViewModel;
import hunch.app.ui.screen.school.HandInsViewModel;
import hunch.app.ui.screen.school.MarksViewModel;
import hunch.app.ui.screen.school.PupilViewModel;
import hunch.app.ui.screen.school.TeacherViewModel;
import hunch.app.ui.screen.school.UnmarkedViewModel;
import hunch.app.ui.screen.settings.MenuViewModel;
import hunch.app.ui.screen.settings.SettingsViewModel;
import hunch.app.ui.screen.stats.EraseViewModel;
import hunch.app.ui.screen.stats.StatsViewModel;
import hunch.app.ui.screen.yours.SearchViewModel;
import hunch.app.ui.screen.yours.YoursViewModel;
import hunch.app.ui.sound.Sounds;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.Challenge;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table of pages: where each route leads. Only this knows every service and every view-model. */
final class Pages {
    private final Map<Class<?>, Function<Route, Destination>> table = new HashMap<>();
    private final ViewContext context;
    private final AppServices services;
    private final Games games;
    private final LiveSettings settings;
    private final PlatformServices platform;
    private final Sounds sounds;
    private final Threads threads;
    private final FileSaver saver;

    Pages(
            ViewContext context,
            AppServices services,
            LiveSettings settings,
            PlatformServices platform,
            Sounds sounds,
            Threads threads) {
        this.context = context;
        this.services = services;
        this.settings = settings;
        this.platform = platform;
        this.sounds = sounds;
        this.threads = threads;
        games = services.games();
        saver = new FileSaver(context, platform, threads.worker());
        home();
        rounds();
        lotto();
        learn();
        players();
        school();
    }

    Destination open(Route route) {
        return Objects.requireNonNull(table.get(route.getClass()), route::toString)
                .apply(route);
    }

    Set<Class<?>> routes() {
        return table.keySet();
    }

    private <R extends Route> void on(Class<R> type, Function<R, Destination> page) {
        table.put(type, route -> page.apply(type.cast(route)));
    }

    private void home() {
        on(
                Route.Home.class,
                route -> screen(
                        "home/home",
                        new HomeViewModel(
                                context, games, services.records(), services.preferences(), services.words())));
        on(Route.Menu.class, route -> sheet("settings/menu", new MenuViewModel(context, platform)));
        on(Route.Settings.class, route -> sheet("settings/settings", new SettingsViewModel(context, settings)));
        on(Route.About.class, route -> sheet("help/about", new AboutViewModel(context)));
        on(Route.Help.class, route -> sheet("help/help", new HelpViewModel(context, route.topic())));
        on(Route.Waiting.class, route -> sheet("home/waiting", new WaitingViewModel(context, games)));
        on(Route.Daily.class, route -> Redirect.to(new Route.LiarIntro(new Route.DailyRound(route.day()))));
        on(Route.DailyRound.class, route -> Redirect.toRound(games.daily(route.day())));
        on(
                Route.Calendar.class,
                route ->
                        sheet("challenge/calendar", new CalendarViewModel(context, services.records(), games.today())));
        on(Route.EnterCode.class, route -> sheet("challenge/code", new CodeViewModel(context, platform)));
        on(
                Route.PlayCode.class,
                route -> route.challenge() instanceof Assignment assignment
                        ? Redirect.to(new Route.Pupil(assignment))
                        : Redirect.toRound(games.code(((Challenge.Single) route.challenge()).setup())));
    }

    private void rounds() {
        on(
                Route.Continue.class,
                route -> Redirect.to(
                        games.latestWaiting(route.game()),
                        waiting -> waiting.<Route>map(Route.Reopen::new)
                                .orElseGet(() -> new Route.NewGame(route.game()))));
        on(
                Route.NewGame.class,
                route -> Redirect.to(services.newRounds().rememberedRules(route.game()), Route.NewRound::new));
        on(Route.NewRound.class, route -> newRound(route.rules()));
        on(Route.Reopen.class, route -> Redirect.toRound(games.open(route.attempt())));
        on(
                Route.PlayRound.class,
                route -> screen(
                        "round/round",
                        new RoundViewModel(
                                context,
                                route.session(),
                                games,
                                sounds,
                                settings.flag(Setting.COACH),
                                new RoundOptions(
                                        context,
                                        route.session().round().rules(),
                                        services.preferences(),
                                        services.letters()))));
        on(
                Route.RoundResult.class,
                route -> result(new RoundResultViewModel(
                        context,
                        route.session(),
                        games,
                        services.records(),
                        platform,
                        services.preferences().get(Setting.COACH))));
        on(Route.MatchResult.class, route -> result(new MatchResultViewModel(context, route.last(), games)));
        on(Route.ChangeRules.class, route -> rules(route.game()));
        on(
                Route.OpenList.class,
                route -> Redirect.to(
                        CompletableFuture.supplyAsync(() -> ListFile.gameOf(route.file()), threads.worker()),
                        game -> new Route.ChangeList(game, route.file())));
        on(Route.ChangeList.class, route -> {
            Page rules = rules(route.game());
            rules.model().drop(List.of(route.file()));
            return rules;
        });
        on(
                Route.Review.class,
                route -> screen("review/review", new ReviewViewModel(context, games, route.session(), route.whose())));
        on(
                Route.Stats.class,
                route -> screen(
                        "stats/stats",
                        new StatsViewModel(
                                context, services.statistics(), games, services.records(), saver, route.place())));
        on(Route.Erase.class, route -> sheet("stats/erase", new EraseViewModel(context, services.records())));
    }

    private void lotto() {
        on(
                Route.Lotto.class,
                route -> screen(
                        "lotto/lotto",
                        new LottoViewModel(context, games, sounds, route.lottery(), services.preferences())));
        on(Route.LottoResult.class, route -> result(new ScoreViewModel(context, route.draw())));
        on(Route.LottoRules.class, route -> lottoRules(route.lottery(), false));
        on(
                Route.Lab.class,
                route -> screen(
                        "lab/lab",
                        new LabViewModel(
                                context,
                                games,
                                saver,
                                pace(),
                                route.ticket(),
                                Objects.requireNonNullElseGet(route.named(), this::lastPreset))));
        on(Route.LabRules.class, route -> lottoRules(route.lottery(), true));
    }

    private void learn() {
        Progress progress = services.progress();
        on(Route.Learn.class, route -> screen("learn/trail", new TrailViewModel(context, progress)));
        on(Route.LearnStep.class, route -> lesson(route.lesson(), null));
        on(
                Route.TrailEnd.class,
                route -> screen("learn/trail-end", new TrailEndViewModel(context, progress, games.today())));
        on(
                Route.Puzzles.class,
                route -> screen("learn/lesson", new PuzzlesViewModel(context, progress, sounds, games.random())));
        // A history that cannot be read must not stand between the player and the game.
        on(
                Route.LiarIntro.class,
                route -> Redirect.to(
                        progress.knowsTheLiar(services.records()).exceptionally(unreadable -> true),
                        knows -> knows ? route.then() : new Route.MeetTheLiar(route.then())));
        on(Route.MeetTheLiar.class, route -> lesson(Lesson.MEET_THE_LIAR, route.then()));
        on(Route.Yours.class, route -> screen("yours/yours", new YoursViewModel(context, route.range(), route.lie())));
        on(
                Route.Search.class,
                route -> screen("yours/search", new SearchViewModel(context, route.range(), route.lie(), sounds)));
    }

    private void players() {
        Players players = services.players();
        PlayerTransfer transfer = services.transfer(threads.worker());
        on(
                Route.Players.class,
                route -> sheet("players/players", new PlayersViewModel(context, players, platform, route.news())));
        on(
                Route.ImportPlayer.class,
                route -> sheet("players/player-import", new ImportPlayerViewModel(context, transfer, route.file())));
        on(
                Route.EditPlayer.class,
                route -> sheet(
                        "players/player",
                        new PlayerViewModel(context, players, transfer, services.records(), saver, route.player())));
    }

    private void school() {
        Markbook markbook = services.markbook(threads.worker());
        Homework homework = services.homework();
        on(Route.Teacher.class, route -> screen("school/teacher", new TeacherViewModel(context, markbook)));
        on(
                Route.NewAssignment.class,
                route -> screen("school/assignment-draft", new DraftViewModel(context, markbook)));
        on(Route.AddAssignment.class, route -> sheet("school/assignment-adopt", new AdoptViewModel(context, markbook)));
        on(
                Route.EditAssignment.class,
                route ->
                        sheet("school/assignment-edit", new EditAssignmentViewModel(context, markbook, route.entry())));
        on(
                Route.ShowCode.class,
                route -> screen("school/assignment-code", new AnnounceViewModel(context, platform, route.entry())));
        on(
                Route.Marks.class,
                route -> screen(
                        "school/marks",
                        new MarksViewModel(
                                context,
                                markbook,
                                saver,
                                route.entry(),
                                new ClassResults(
                                        context, games, settings.flag(ClassResults.HIDE_NAMES), route.position()))));
        on(
                Route.Unmarked.class,
                route -> sheet(
                        "school/unmarked",
                        new UnmarkedViewModel(
                                context,
                                route.problems(),
                                route.clear(),
                                services.preferences().get(ClassResults.HIDE_NAMES))));
        on(
                Route.Pupil.class,
                route -> screen(
                        "school/pupil", new PupilViewModel(context, homework, services.players(), route.assignment())));
        on(
                Route.AfterAssignedRound.class,
                route -> Redirect.to(
                        homework.after(route.finished()),
                        progress -> progress.<Route>map(Route.ContinueAssignment::new)
                                .orElseGet(Route.HandIns::new)));
        on(
                Route.ContinueAssignment.class,
                route -> route.progress()
                        .handIn()
                        .<Destination>map(
                                handIn -> screen("school/hand-in", new HandInViewModel(context, games, saver, handIn)))
                        .orElseGet(() -> Redirect.toRound(homework.nextRound(route.progress()))));
        on(Route.HandIns.class, route -> screen("school/hand-ins", new HandInsViewModel(context, homework)));
    }

    private Redirect newRound(Rules rules) {
        CompletableFuture<Route> round =
                services.newRounds().start(rules, threads.ui()).thenApply(Route.PlayRound::new);
        return new Redirect(round.exceptionallyCompose(failure ->
                CompletableFuture.supplyAsync(() -> homeWithNotice(TextFileException.causing(failure)), threads.ui())));
    }

    private Route homeWithNotice(TextFileException problem) {
        context.navigator().notice(context.messages().problems().of(problem));
        return new Route.Home();
    }

    private Page rules(GuessGame game) {
        return sheet(
                "rules/guess-rules",
                new GuessRulesViewModel(
                        context,
                        game,
                        games,
                        services.preferences(),
                        services.letters(),
                        services.words(),
                        platform,
                        threads.worker()));
    }

    private Page lottoRules(Lottery lottery, boolean forLab) {
        return sheet(
                "lotto/lotto-rules", new LottoRulesViewModel(context, games, services.preferences(), lottery, forLab));
    }

    private Page lesson(Lesson lesson, @Nullable Route then) {
        return screen(
                "learn/lesson",
                new LessonViewModel(context, lesson, then, services.progress(), sounds, games.random()));
    }

    private Preset lastPreset() {
        return services.preferences().get(Presets.NAMED);
    }

    private Pace pace() {
        return new Pace(threads.pacer(), threads.worker(), settings.of(Setting.REDUCED_MOTION)::getValue);
    }
}
