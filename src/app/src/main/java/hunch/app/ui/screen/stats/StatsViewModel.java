package hunch.app.ui.screen.stats;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.StatsGroup;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.games.Games;
import hunch.app.service.stats.Records;
import hunch.app.service.stats.Statistics;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.LatestTask;
import hunch.app.ui.mvvm.Templated;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.detective.DetectiveStats;
import hunch.core.coach.Coach;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The player's record, in five tabs. Each is read when it is chosen. */
public final class StatsViewModel extends ViewModel {
    private final Statistics statistics;
    private final Games games;
    private final Records records;
    private final FileSaver saver;
    private final Executor worker;
    private final LatestTask reading = newTask();
    private final Choice<StatsPosition.Tab> tabs;
    private final Field feedback = new Field();
    private final ObjectProperty<StatsContent> shown = new SimpleObjectProperty<>(new StatsContent(null, null));
    private @Nullable StatsGroup group;

    public StatsViewModel(
            ViewContext context,
            Statistics statistics,
            Games games,
            Records records,
            FileSaver saver,
            Executor worker,
            StatsPosition place) {
        super(context);
        this.statistics = statistics;
        this.games = games;
        this.records = records;
        this.saver = saver;
        this.worker = worker;
        group = place.group();
        tabs = Choice.ofEnum(messages, "stats.tab", place.tab());
    }

    @Override
    public String getTitle() {
        return messages.text("stats.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return tabs.getValue() == StatsPosition.Tab.DAILIES ? HelpTopic.DAILIES : HelpTopic.STATS;
    }

    public Choice<StatsPosition.Tab> getTabs() {
        return tabs;
    }

    public StatsContent getShown() {
        return shown.get();
    }

    public ObservableValue<StatsContent> shownProperty() {
        return shown;
    }

    public Field getFeedback() {
        return feedback;
    }

    public void calendar() {
        navigator.go(new Route.Calendar());
    }

    public void export() {
        saver.saveTable(messages.text("stats.fileName"), records.table(), feedback::note);
    }

    public void erase() {
        whenDone(
                records.hasSetAsideFiles(),
                setAside -> navigator.confirm(
                        new Confirmation(
                                messages.text("erase.title"),
                                messages.text("erase.line"),
                                messages.text("erase.keep"),
                                messages.text("erase.confirm"),
                                setAside ? messages.text("players.deleteSetAside") : ""),
                        this::eraseNow));
    }

    private void eraseNow(boolean setAsideFiles) {
        if (setAsideFiles) {
            records.deleteSetAsideFiles();
        }
        whenDone(records.erase(), erased -> navigator.go(new Route.Stats(new StatsPosition())));
    }

    private void open(StatsPosition.Tab tab) {
        remember();
        feedback.clear();
        switch (tab) {
            case MEDALS -> show(statistics.progress(), this::content, null);
            case GAMES -> reading.await(statistics.contents(), this::offer);
            case DAILIES -> show(statistics.dailies(), this::content, null);
            case DETECTIVE -> show(statistics.detective(), this::content, null);
            case FEATS -> show(statistics.feats(), earned -> new FeatsTab(messages, earned), null);
        }
    }

    private <T> void show(
            CompletableFuture<T> data, Function<T, Templated> content, @Nullable Choice<StatsContent.Offer> offers) {
        reading.await(data, read -> shown.set(new StatsContent(content.apply(read), offers)));
    }

    @Override
    public void shown() {
        tabs.valueProperty().subscribe(this::open);
    }

    private void remember() {
        navigator.returnTo(new Route.Stats(new StatsPosition(tabs.getValue(), group)));
    }

    private ObservableValue<OptionalInt> randomSkill(Optional<Rules> rules) {
        var skill = new SimpleObjectProperty<>(OptionalInt.empty());
        rules.ifPresent(
                known -> whenDone(CompletableFuture.supplyAsync(() -> Coach.randomSkill(known), worker), skill::set));
        return skill;
    }

    private void offer(Statistics.Contents contents) {
        List<StatsContent.Offer> all = Stream.concat(
                        contents.groups().stream().map(this::offer),
                        contents.lotteries().stream().map(this::offer))
                .toList();
        if (all.isEmpty()) {
            shown.set(new StatsContent(noGames(), null));
            return;
        }
        StatsContent.Offer first = all.stream()
                .filter(offer -> offer.subject().equals(group))
                .findFirst()
                .orElse(all.get(0));
        var choice = new Choice<>(all, StatsContent.Offer::name, first);
        choice.valueProperty().subscribe(offer -> offer.open().accept(choice));
    }

    private StatsContent.Offer offer(Lottery lottery) {
        return new StatsContent.Offer(
                messages.text("stats.lottery", messages.about(lottery).name()),
                lottery,
                offers -> show(statistics.draws(lottery), tally -> new DrawsTab(messages, lottery, tally), offers));
    }

    private StatsContent.Offer offer(StatsGroup offered) {
        String name = messages.text(
                offered.classic() ? "stats.classic" : "stats.changed",
                messages.name("game", offered.kind()),
                messages.name("host.name", offered.host()));
        return new StatsContent.Offer(name, offered, offers -> {
            group = offered;
            remember();
            show(
                    statistics.rounds(offered),
                    rounds -> RoundsTab.of(messages, navigator, rounds, this::randomSkill, this::review),
                    offers);
        });
    }

    private Templated content(Statistics.Overview progress) {
        return progress.anyGames() ? new MedalsTab(messages, navigator, progress, this::randomSkill) : noGames();
    }

    private Templated content(Statistics.Dailies dailies) {
        return dailies.rounds().latest().isEmpty() && dailies.cases().played() == 0
                ? blank("stats.noDailies", "stats.noDailiesLine", "stats.playDaily", new Route.Calendar())
                : RoundsTab.of(messages, navigator, dailies, this::randomSkill, this::review);
    }

    private Templated content(DetectiveRecord record) {
        return record.games().isEmpty()
                ? blank(
                        "detective.stats.none",
                        "detective.stats.noneLine",
                        "detective.choose.cases",
                        new Route.Detective())
                : new DetectiveStats(messages, navigator, record);
    }

    private StatsContent.Blank noGames() {
        return blank("stats.emptyHeading", "stats.emptyLine", "stats.firstGame", new Route.Continue(GuessGame.NUMBER));
    }

    private StatsContent.Blank blank(String heading, String line, String invitation, Route game) {
        return new StatsContent.Blank(
                messages.text(heading), messages.text(line), messages.text(invitation), () -> navigator.go(game));
    }

    // An assignment leads to its next round or, once it is finished, to the page that reviews each of them.
    private Route review(Attempt attempt) {
        return attempt.isReviewHeldBack()
                ? new Route.ContinueAssignment(
                        Objects.requireNonNull(attempt.assigned()).assignmentId())
                : new Route.Review(games.reopen(attempt), "");
    }
}
