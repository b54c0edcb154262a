package hunch.app.ui.screen.stats;

import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.app.model.StatsGroup;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.games.Games;
import hunch.app.service.stats.Records;
import hunch.app.service.stats.Statistics;
import hunch.app.ui.mvvm.Choice;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.FileSaver;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Confirmation;
import hunch.app.ui.route.HelpTopic;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.detective.DetectiveStats;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The player's record, in five parts. Each is read when it is chosen. */
public final class StatsViewModel extends ViewModel {
    private final Statistics statistics;
    private final Games games;
    private final Records records;
    private final FileSaver saver;
    private final StatsPosition place;
    private final Choice<StatsPosition.Tab> tabs;
    private final Field feedback = new Field();
    private final ObjectProperty<StatsContent> shown = new SimpleObjectProperty<>(new StatsContent(null, null));

    public StatsViewModel(
            ViewContext context,
            Statistics statistics,
            Games games,
            Records records,
            FileSaver saver,
            StatsPosition place) {
        super(context);
        this.statistics = statistics;
        this.games = games;
        this.records = records;
        this.saver = saver;
        this.place = place;
        tabs = new Choice<>(List.of(StatsPosition.Tab.values()), tab -> messages.name("stats.tab", tab), place.tab());
        tabs.valueProperty().subscribe(this::open);
    }

    @Override
    public String getTitle() {
        return messages.text("stats.title");
    }

    @Override
    public HelpTopic helpTopic() {
        return HelpTopic.COACH;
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
        place.setTab(tab);
        feedback.clear();
        switch (tab) {
            case PROGRESS -> show(tab, statistics.progress().thenApply(this::sheet), null);
            case GAMES -> whenDone(statistics.contents(), this::offer);
            case DAILIES -> show(tab, statistics.dailies().thenApply(this::sheet), null);
            case DETECTIVE -> show(tab, statistics.detective().thenApply(this::sheet), null);
            case FEATS -> show(tab, statistics.feats().thenApply(earned -> new FeatsTab(messages, earned)), null);
        }
    }

    private void show(
            StatsPosition.Tab tab, CompletableFuture<Object> part, @Nullable Choice<StatsContent.Offer> offers) {
        whenDone(part, read -> {
            if (tabs.getValue() == tab) {
                shown.set(new StatsContent(read, offers));
            }
        });
    }

    private void offer(Statistics.Contents contents) {
        List<StatsContent.Offer> all = Stream.concat(
                        contents.groups().stream().map(this::offer),
                        contents.lotteries().stream().map(this::offer))
                .toList();
        if (all.isEmpty()) {
            show(StatsPosition.Tab.GAMES, CompletableFuture.completedFuture(noGames()), null);
            return;
        }
        StatsContent.Offer first = all.stream()
                .filter(offer -> place.group().equals(Optional.of(offer.subject())))
                .findFirst()
                .orElse(all.get(0));
        var choice = new Choice<>(all, StatsContent.Offer::name, first);
        choice.valueProperty()
                .subscribe(offer -> show(StatsPosition.Tab.GAMES, offer.read().get(), choice));
    }

    private StatsContent.Offer offer(Lottery lottery) {
        return new StatsContent.Offer(
                messages.text("stats.lottery", messages.about(lottery).name()),
                lottery,
                () -> statistics.draws(lottery).thenApply(tally -> new DrawsTab(messages, lottery, tally)));
    }

    private StatsContent.Offer offer(StatsGroup group) {
        String name = messages.text(
                group.classic() ? "stats.classic" : "stats.changed",
                messages.name("game", group.kind()),
                messages.name("host.name", group.host()));
        return new StatsContent.Offer(name, group, () -> {
            place.setGroup(group);
            return statistics.rounds(group).thenApply(rounds -> RoundsTab.of(messages, rounds, this::review));
        });
    }

    private Object sheet(Statistics.Progress progress) {
        return progress.anyGames() ? new ProgressTab(messages, navigator, progress) : noGames();
    }

    private Object sheet(Statistics.Dailies dailies) {
        return dailies.rounds().latest().isEmpty()
                ? blank(
                        "stats.noDailies",
                        "stats.noDailiesLine",
                        "stats.playDaily",
                        new Route.Daily(DailyKind.LIAR, games.today()))
                : RoundsTab.of(messages, dailies, this::review);
    }

    private Object sheet(DetectiveRecord record) {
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

    private void review(Attempt attempt) {
        navigator.go(new Route.Review(games.reopen(attempt), ""));
    }
}
