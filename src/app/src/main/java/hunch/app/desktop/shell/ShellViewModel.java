package hunch.app.desktop.shell;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Notices;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.challenge.CodeViewModel;
import hunch.app.desktop.challenge.DaysViewModel;
import hunch.app.desktop.help.HelpViewModel;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.desktop.lotto.ScoreViewModel;
import hunch.app.desktop.match.MatchViewModel;
import hunch.app.desktop.review.ReviewViewModel;
import hunch.app.desktop.round.ResultViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.rules.GuessRulesViewModel;
import hunch.app.desktop.rules.LottoRulesViewModel;
import hunch.app.desktop.settings.SettingsViewModel;
import hunch.app.desktop.stats.EraseViewModel;
import hunch.app.desktop.stats.StatsViewModel;
import hunch.app.model.Card;
import hunch.app.model.Setting;
import hunch.app.play.DailyRecord;
import hunch.app.play.Games;
import hunch.app.play.Request;
import hunch.app.play.RoundSession;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Which screen and which dialog are on show. Makes their view-models, and closes them when they are left. */
public final class ShellViewModel implements Navigator {
    private final Services services;
    private final ReadOnlyObjectWrapper<Optional<Page>> screen = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Page>> dialog = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Page> nextDialog = Optional.empty();
    private int journeys;

    public ShellViewModel(Services services) {
        this.services = services;
    }

    public ObservableValue<Optional<Page>> screen() {
        return screen.getReadOnlyProperty();
    }

    public ObservableValue<Optional<Page>> dialog() {
        return dialog.getReadOnlyProperty();
    }

    public Notices notices() {
        return services.notices();
    }

    public ObservableValue<Boolean> isAtHome() {
        return screen.map(
                page -> page.filter(shown -> shown.screen() == Screen.HOME).isPresent());
    }

    public ObservableValue<String> title() {
        return screen.map(page -> page.map(shown -> shown.model().title()).orElse(""));
    }

    /** Names the screen too, for the task bar and for screen readers. */
    public ObservableValue<String> windowTitle() {
        String name = services.words().text("common.appName");
        return title().map(title ->
                title.isEmpty() || title.equals(name) ? name : services.words().text("common.windowTitle", title));
    }

    /** Opens what the command line asked for. */
    public void launch(Request request) {
        if (request.letters() != null) {
            services.openLetters(request.letters());
        }
        Games games = services.games();
        switch (request.command()) {
            case NUMBER -> launch(request, Scale.Kind.NUMBER);
            case LETTER -> launch(request, Scale.Kind.LETTER);
            case LOTTO ->
                lotto(Objects.requireNonNullElse(
                        request.lottery(), services.settings().get(Setting.LOTTERY)));
            case DAILY -> play(games.daily(Objects.requireNonNullElse(request.day(), games.today())));
            case CODE -> play(games.code(Objects.requireNonNull(request.setup())));
            case HOME, ODDS, HISTORY -> home();
        }
    }

    private void launch(Request request, Scale.Kind kind) {
        Rules rules =
                Objects.requireNonNullElse(request.rules(), services.settings().get(Setting.rules(kind)));
        if (request.wantsNewGame()) {
            start(rules);
        } else {
            resume(Card.of(kind), () -> start(rules));
        }
    }

    @Override
    public void home() {
        go(Screen.HOME, new HomeViewModel(services, this));
    }

    @Override
    public void start(Rules rules) {
        switch (rules.scale().kind()) {
            case NUMBER -> play(services.games().start(rules));
            case LETTER -> go(Screen.MATCH, new MatchViewModel(services, this, rules));
        }
    }

    @Override
    public void resume(Card card, Runnable otherwise) {
        whenReady(services.games().resume(card), waiting -> waiting.ifPresentOrElse(this::play, otherwise));
    }

    @Override
    public void play(RoundSession session) {
        go(Screen.ROUND, new RoundViewModel(services, this, session));
    }

    @Override
    public void play(CompletableFuture<RoundSession> session) {
        whenReady(session, this::play);
    }

    @Override
    public void review(RoundSession finished) {
        go(Screen.REVIEW, new ReviewViewModel(services, this, finished));
    }

    @Override
    public void lotto(Lottery lottery) {
        go(Screen.LOTTO, new LottoViewModel(services, this, lottery));
    }

    @Override
    public void lab(Ticket ticket) {
        go(Screen.LAB, new LabViewModel(services, this, ticket));
    }

    @Override
    public void stats() {
        go(Screen.STATS, new StatsViewModel(services, this));
    }

    @Override
    public void showResult(RoundSession finished) {
        open(Screen.RESULT, new ResultViewModel(services, this, finished));
    }

    @Override
    public void showScore(Draw draw, Runnable playAgain) {
        open(Screen.SCORE, new ScoreViewModel(services, this, draw, playAgain));
    }

    @Override
    public void changeRules(Scale.Kind kind) {
        open(Screen.GUESS_RULES, new GuessRulesViewModel(services, this, kind));
    }

    @Override
    public void changeLottery(Lottery lottery) {
        open(Screen.LOTTO_RULES, new LottoRulesViewModel(services, this, lottery, false));
    }

    @Override
    public void changeLabLottery(Lottery lottery) {
        open(Screen.LOTTO_RULES, new LottoRulesViewModel(services, this, lottery, true));
    }

    @Override
    public void askForCode() {
        open(Screen.CODE, new CodeViewModel(services, this));
    }

    @Override
    public void askForDay(DailyRecord record) {
        open(Screen.DAYS, new DaysViewModel(services, this, record));
    }

    @Override
    public void askToErase() {
        open(Screen.ERASE, new EraseViewModel(services, this));
    }

    public void help() {
        Topic topic = screen.get().map(page -> page.model().helpTopic()).orElse(Topic.NUMBER);
        open(Screen.HELP, new HelpViewModel(services, this, topic));
    }

    /** What Home's button for the challenge does, and only there. */
    public void challenge() {
        if (screen.get().map(Page::model).orElse(null) instanceof HomeViewModel home) {
            home.playDaily();
        }
    }

    public void settings() {
        open(Screen.SETTINGS, new SettingsViewModel(services, this));
    }

    public void quit() {
        services.natives().quit();
    }

    /** Closes whatever is open, as the window goes. */
    public void close() {
        leave();
        screen.set(Optional.empty());
    }

    @Override
    public void closeDialog() {
        Optional<Page> next = nextDialog;
        nextDialog = Optional.empty();
        dialog.get().ifPresent(page -> page.model().close());
        dialog.set(next);
    }

    private void go(Screen to, ViewModel model) {
        leave();
        screen.set(Optional.of(new Page(to, model)));
    }

    private void leave() {
        journeys++;
        screen.get().ifPresent(page -> page.model().close());
        nextDialog = Optional.empty();
        closeDialog();
    }

    // A result that comes while the player is in Settings or the help waits its turn.
    private void open(Screen which, ViewModel model) {
        var page = Optional.of(new Page(which, model));
        if (dialog.get().isEmpty()) {
            dialog.set(page);
        } else if (which == Screen.RESULT || which == Screen.SCORE) {
            nextDialog = page;
        }
    }

    // Only the player's latest wish is followed, however late the history answers.
    private <T> void whenReady(CompletableFuture<T> work, Consumer<T> action) {
        int journey = ++journeys;
        services.whenDone(work, () -> journey == journeys, action);
    }
}
