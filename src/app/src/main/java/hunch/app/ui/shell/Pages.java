package hunch.app.ui.shell;

import static hunch.app.ui.shell.Page.result;
import static hunch.app.ui.shell.Page.screen;
import static hunch.app.ui.shell.Page.sheet;

import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.service.AppServices;
import hunch.app.service.detective.DetectiveGames;
import hunch.app.service.games.Games;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.service.players.Players;
import hunch.app.service.school.Assignments;
import hunch.app.service.school.Classes;
import hunch.app.service.school.Homework;
import hunch.app.service.school.SchoolStore;
import hunch.app.service.school.TeacherPin;
import hunch.app.service.settings.Preferences;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.LiveSettings;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.challenge.CalendarViewModel;
import hunch.app.ui.screen.challenge.CodeViewModel;
import hunch.app.ui.screen.detective.ChooseDetectiveViewModel;
import hunch.app.ui.screen.detective.DetectiveResultViewModel;
import hunch.app.ui.screen.detective.DetectiveReviewViewModel;
import hunch.app.ui.screen.detective.DetectiveViewModel;
import hunch.app.ui.screen.help.AboutViewModel;
import hunch.app.ui.screen.help.HelpViewModel;
import hunch.app.ui.screen.home.HomeHistory;
import hunch.app.ui.screen.home.HomeViewModel;
import hunch.app.ui.screen.home.WaitingViewModel;
import hunch.app.ui.screen.lab.LabViewModel;
import hunch.app.ui.screen.lab.Pace;
import hunch.app.ui.screen.learn.LessonViewModel;
import hunch.app.ui.screen.learn.PuzzlesViewModel;
import hunch.app.ui.screen.learn.TrailEndViewModel;
import hunch.app.ui.screen.learn.TrailViewModel;
import hunch.app.ui.screen.lotto.LottoResultViewModel;
import hunch.app.ui.screen.lotto.LottoRulesViewModel;
import hunch.app.ui.screen.lotto.LottoViewModel;
import hunch.app.ui.screen.lotto.Presets;
import hunch.app.ui.screen.players.ImportPlayerViewModel;
import hunch.app.ui.screen.players.PlayerViewModel;
import hunch.app.ui.screen.players.PlayersViewModel;
import hunch.app.ui.screen.review.ReviewViewModel;
import hunch.app.ui.screen.round.MatchResultViewModel;
import hunch.app.ui.screen.round.RoundOptions;
import hunch.app.ui.screen.round.RoundResultViewModel;
import hunch.app.ui.screen.round.RoundViewModel;
import hunch.app.ui.screen.rules.GuessRulesViewModel;
import hunch.app.ui.screen.school.AddAssignmentViewModel;
import hunch.app.ui.screen.school.AssignmentMarksViewModel;
import hunch.app.ui.screen.school.AssignmentSteps;
import hunch.app.ui.screen.school.BeginAssignmentViewModel;
import hunch.app.ui.screen.school.ChangePinViewModel;
import hunch.app.ui.screen.school.ClassesViewModel;
import hunch.app.ui.screen.school.DraftViewModel;
import hunch.app.ui.screen.school.EditAssignmentViewModel;
import hunch.app.ui.screen.school.EditPupilViewModel;
import hunch.app.ui.screen.school.EnterPinViewModel;
import hunch.app.ui.screen.school.HandInViewModel;
import hunch.app.ui.screen.school.HandInsViewModel;
import hunch.app.ui.screen.school.InboxViewModel;
import hunch.app.ui.screen.school.Intake;
import hunch.app.ui.screen.school.MarkbookViewModel;
import hunch.app.ui.screen.school.NameClassViewModel;
import hunch.app.ui.screen.school.PageOpener;
import hunch.app.ui.screen.school.PupilMarksViewModel;
import hunch.app.ui.screen.school.PupilNames;
import hunch.app.ui.screen.school.RegisterViewModel;
import hunch.app.ui.screen.school.SavePageViewModel;
import hunch.app.ui.screen.school.ShowCodeViewModel;
import hunch.app.ui.screen.settings.MenuViewModel;
import hunch.app.ui.screen.settings.SettingsViewModel;
import hunch.app.ui.screen.stats.StatsViewModel;
import hunch.app.ui.screen.together.ContestResultViewModel;
import hunch.app.ui.screen.together.ContestViewModel;
import hunch.app.ui.screen.together.SearchViewModel;
import hunch.app.ui.screen.together.SetSecretViewModel;
import hunch.app.ui.screen.together.SetupViewModel;
import hunch.app.ui.screen.together.SharedDrawViewModel;
import hunch.app.ui.screen.together.TogetherViewModel;
import hunch.app.ui.screen.together.YoursViewModel;
import hunch.app.ui.sound.Sounds;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
    private final Redirects redirects;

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
        redirects = new Redirects(context, services, threads);
        home();
        rounds();
        lotto();
        detective();
        learn();
        together();
        players();
        teacher();
        markbook();
        homework();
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
                                context,
                                games,
                                services.preferences(),
                                HomeHistory.read(
                                        games,
                                        services.detective(),
                                        services.words(),
                                        services.records(),
                                        services.progress(),
                                        services.homework()))));
        on(Route.Menu.class, route -> sheet("settings/menu", new MenuViewModel(context, platform)));
        on(Route.Settings.class, route -> sheet("settings/settings", new SettingsViewModel(context, settings)));
        on(Route.About.class, route -> sheet("help/about", new AboutViewModel(context)));
        on(Route.Help.class, route -> sheet("help/help", new HelpViewModel(context, route.topic())));
        on(
                Route.Waiting.class,
                route -> sheet("home/waiting", new WaitingViewModel(context, games, services.detective())));
        on(Route.OpenDaily.class, redirects::openDaily);
        on(Route.Daily.class, redirects::daily);
        on(Route.DailyRound.class, route -> Redirect.toRound(games.daily(route.day())));
        on(
                Route.Calendar.class,
                route ->
                        sheet("challenge/calendar", new CalendarViewModel(context, services.records(), games.today())));
        on(Route.EnterCode.class, route -> enterCode(null));
        on(Route.OpenPage.class, route -> enterCode(route.file()));
        on(Route.PlayCode.class, redirects::playCode);
    }

    private Page enterCode(@Nullable Path page) {
        return sheet("challenge/code", new CodeViewModel(context, platform, pageOpener(), page));
    }

    private void rounds() {
        on(Route.Continue.class, redirects::continueGame);
        on(
                Route.NewGame.class,
                route -> Redirect.to(services.newRounds().rememberedRules(route.game()), Route.NewRound::new));
        on(Route.NewRound.class, redirects::newRound);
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
        on(
                Route.MatchResult.class,
                route -> screen("round/match-result", new MatchResultViewModel(context, route.last(), games)));
        on(Route.ChangeRules.class, route -> rules(route.game()));
        on(Route.OpenList.class, redirects::openList);
        on(Route.ChangeList.class, route -> {
            Page rules = rules(route.game());
            rules.model().drop(List.of(route.file()));
            return rules;
        });
        on(
                Route.Review.class,
                route -> screen("review/review", new ReviewViewModel(context, route, games, threads.worker())));
        on(
                Route.Stats.class,
                route -> screen(
                        "stats/stats",
                        new StatsViewModel(
                                context,
                                services.statistics(),
                                games,
                                services.records(),
                                saver,
                                threads.worker(),
                                route.place())));
    }

    private void lotto() {
        on(
                Route.Lotto.class,
                route -> screen(
                        "lotto/lotto",
                        new LottoViewModel(context, games, sounds, route.lottery(), services.preferences())));
        on(Route.LottoResult.class, route -> result(new LottoResultViewModel(context, route.draw())));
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

    private void detective() {
        DetectiveGames detective = services.detective();
        on(Route.Detective.class, route -> Redirect.to(detective.next(), Route.PlayDetective::new));
        on(
                Route.ChooseDetective.class,
                route -> sheet("detective/detective-choice", new ChooseDetectiveViewModel(context, detective)));
        on(Route.NewDetective.class, route -> Redirect.to(new Route.PlayDetective(detective.start(route.rules()))));
        on(
                Route.PlayDetective.class,
                route -> screen(
                        "detective/detective",
                        new DetectiveViewModel(context, route.start(), detective, sounds, threads.worker())));
        on(
                Route.DetectiveEnd.class,
                route -> result(new DetectiveResultViewModel(
                        context,
                        route,
                        detective,
                        services.records(),
                        platform,
                        services.preferences().get(Setting.COACH))));
        on(
                Route.DetectiveReview.class,
                route -> screen(
                        "detective/detective-review",
                        new DetectiveReviewViewModel(context, route.start(), detective, threads.worker())));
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
        on(Route.LiarIntro.class, redirects::liarIntro);
        on(Route.MeetTheLiar.class, route -> lesson(Lesson.MEET_THE_LIAR, route.then()));
    }

    private void together() {
        Preferences preferences = services.preferences();
        on(Route.Together.class, route -> screen("together/together", new TogetherViewModel(context)));
        on(
                Route.TogetherSetup.class,
                route -> screen(
                        "together/setup",
                        new SetupViewModel(context, route, services.players().known(), preferences)));
        on(
                Route.ContestRound.class,
                route -> screen(
                        "together/contest", new ContestViewModel(context, route.contest(), games.random(), sounds)));
        on(Route.ContestResult.class, route -> result(new ContestResultViewModel(context, route.contest())));
        on(
                Route.SharedDraw.class,
                route -> screen(
                        "together/shared-draw",
                        new SharedDrawViewModel(context, route.names(), games.random(), sounds)));
        on(
                Route.SetSecret.class,
                route -> screen(
                        "together/set-secret", new SetSecretViewModel(context, preferences, games.random(), platform)));
        on(
                Route.Yours.class,
                route -> screen("together/yours", new YoursViewModel(context, route.range(), route.lie())));
        on(
                Route.Search.class,
                route -> screen("together/search", new SearchViewModel(context, route.range(), route.lie(), sounds)));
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

    private void teacher() {
        SchoolStore school = services.school();
        on(
                Route.Teacher.class,
                route -> pin().isSet()
                        ? sheet("school/pin-enter", new EnterPinViewModel(context, pin()))
                        : Redirect.to(new Route.Classes()));
        on(Route.ChangePin.class, route -> sheet("school/pin-change", new ChangePinViewModel(context, pin())));
        on(Route.Classes.class, route -> screen("school/classes", new ClassesViewModel(context, school, intake())));
        on(
                Route.NameClass.class,
                route -> sheet(
                        "school/class-name", new NameClassViewModel(context, school, classes(), route.classId())));
        on(
                Route.ClassRegister.class,
                route -> screen(
                        "school/register", new RegisterViewModel(context, school, classes(), saver, route.classId())));
        on(
                Route.EditPupil.class,
                route -> sheet("school/pupil-edit", new EditPupilViewModel(context, school, classes(), route)));
        on(
                Route.TeacherInbox.class,
                route -> screen(
                        "school/inbox",
                        new InboxViewModel(
                                context, school, services.inbox(threads.worker()), classes(), intake(), pupilNames())));
    }

    private void markbook() {
        SchoolStore school = services.school();
        on(
                Route.ClassMarkbook.class,
                route -> screen(
                        "school/markbook",
                        new MarkbookViewModel(context, school, intake(), saver, pupilNames(), route)));
        on(
                Route.AssignmentMarks.class,
                route -> screen(
                        "school/marks",
                        new AssignmentMarksViewModel(
                                context, school, assignments(), intake(), saver, pupilNames(), route.assignmentId())));
        on(
                Route.PupilMarks.class,
                route -> sheet(
                        "school/pupil-marks",
                        new PupilMarksViewModel(
                                context, school, assignments(), classes(), games, pupilNames(), route)));
        on(
                Route.NewAssignment.class,
                route -> screen(
                        "school/assignment-draft",
                        new DraftViewModel(context, assignments(), platform, threads.worker(), route.classId())));
        on(
                Route.AddAssignment.class,
                route -> sheet(
                        "school/assignment-add",
                        new AddAssignmentViewModel(context, school, assignments(), pageOpener())));
        on(
                Route.EditAssignment.class,
                route -> sheet(
                        "school/assignment-edit",
                        new EditAssignmentViewModel(context, school, assignments(), route.assignmentId())));
        on(
                Route.SavePage.class,
                route -> screen(
                        "school/assignment-page",
                        new SavePageViewModel(context, school, assignments(), saver, route.assignment())));
        on(
                Route.ShowCode.class,
                route -> screen(
                        "school/assignment-code",
                        new ShowCodeViewModel(context, school, platform, route.assignment())));
    }

    private void homework() {
        Homework homework = services.homework();
        on(
                Route.BeginAssignment.class,
                route -> screen(
                        "school/assignment-begin",
                        new BeginAssignmentViewModel(context, homework, services.players(), route)));
        on(Route.ContinueAssignment.class, route -> new Redirect(AssignmentSteps.next(homework, route.assignmentId())));
        on(
                Route.HandInLine.class,
                route -> screen("school/hand-in", new HandInViewModel(context, games, saver, route.handIn())));
        on(Route.HandIns.class, route -> screen("school/hand-ins", new HandInsViewModel(context, homework)));
    }

    private Classes classes() {
        return services.classes(threads.worker());
    }

    private Assignments assignments() {
        return services.assignments(threads.worker());
    }

    private TeacherPin pin() {
        return new TeacherPin(services.preferences());
    }

    private PageOpener pageOpener() {
        return new PageOpener(context, platform, threads.worker());
    }

    private Intake intake() {
        return new Intake(context, services.inbox(threads.worker()), platform);
    }

    private PupilNames pupilNames() {
        return new PupilNames(context.messages(), settings.flag(PupilNames.HIDDEN));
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
