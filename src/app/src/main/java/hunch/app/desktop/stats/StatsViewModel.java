package hunch.app.desktop.stats;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Saver;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.StatsPlace;
import hunch.app.desktop.route.Topic;
import hunch.app.model.Attempt;
import hunch.app.model.Group;
import hunch.app.model.GuessGame;
import hunch.app.play.Games;
import hunch.app.play.Records;
import hunch.app.play.Statistics;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The player's record, in four parts. Each is read when it is chosen. */
public final class StatsViewModel extends ViewModel {
    private final Statistics statistics;
    private final Games games;
    private final Records records;
    private final Saver saver;
    private final StatsPlace place;
    private final Choice<StatsPlace.Tab> tabs;
    private final Field feedback = new Field();
    private final ObjectProperty<Shown> shown = new SimpleObjectProperty<>(new Shown(null, null));

    public StatsViewModel(
            Stagehand context, Statistics statistics, Games games, Records records, Saver saver, StatsPlace place) {
        super(context);
        this.statistics = statistics;
        this.games = games;
        this.records = records;
        this.saver = saver;
        this.place = place;
        tabs = new Choice<>(List.of(StatsPlace.Tab.values()), tab -> words.name("stats.tab", tab), place.tab());
        tabs.valueProperty().subscribe(this::open);
    }

    @Override
    public String getTitle() {
        return words.text("stats.title");
    }

    @Override
    public Topic helpTopic() {
        return Topic.COACH;
    }

    public Choice<StatsPlace.Tab> getTabs() {
        return tabs;
    }

    public Shown getShown() {
        return shown.get();
    }

    public ObservableValue<Shown> shownProperty() {
        return shown;
    }

    public Field getFeedback() {
        return feedback;
    }

    public void export() {
        saver.save(words.text("stats.fileName"), records.csv(), feedback::note);
    }

    public void erase() {
        navigator.go(new CoachRoute.Erase());
    }

    private void open(StatsPlace.Tab tab) {
        place.setTab(tab);
        feedback.clear();
        switch (tab) {
            case PROGRESS -> show(tab, statistics.progress().thenApply(this::sheet), null);
            case GAMES -> whenDone(statistics.contents(), this::offer);
            case DAILIES -> show(tab, statistics.dailies().thenApply(this::sheet), null);
            case FEATS -> show(tab, statistics.feats().thenApply(earned -> new FeatsSheet(words, earned)), null);
        }
    }

    private void show(StatsPlace.Tab tab, CompletableFuture<Object> part, @Nullable Choice<Shown.Offer> offers) {
        whenDone(part, read -> {
            if (tabs.getValue() == tab) {
                shown.set(new Shown(read, offers));
            }
        });
    }

    private void offer(Statistics.Contents contents) {
        List<Shown.Offer> all = Stream.concat(
                        contents.groups().stream().map(this::offer),
                        contents.lotteries().stream().map(this::offer))
                .toList();
        if (all.isEmpty()) {
            show(StatsPlace.Tab.GAMES, CompletableFuture.completedFuture(noGames()), null);
            return;
        }
        Shown.Offer first = all.stream()
                .filter(offer -> place.group().equals(Optional.of(offer.subject())))
                .findFirst()
                .orElse(all.get(0));
        var choice = new Choice<>(all, Shown.Offer::name, first);
        choice.valueProperty()
                .subscribe(offer -> show(StatsPlace.Tab.GAMES, offer.read().get(), choice));
    }

    private Shown.Offer offer(Lottery lottery) {
        return new Shown.Offer(
                words.text("stats.lottery", words.about(lottery).name()),
                lottery,
                () -> statistics.draws(lottery).thenApply(tally -> new DrawsSheet(words, lottery, tally)));
    }

    private Shown.Offer offer(Group group) {
        String name = words.text(
                group.classic() ? "stats.classic" : "stats.changed",
                words.name("game", group.kind()),
                words.name("host.name", group.host()));
        return new Shown.Offer(name, group, () -> {
            place.setGroup(group);
            return statistics.rounds(group).thenApply(rounds -> RoundsSheet.of(words, rounds, this::review));
        });
    }

    private Object sheet(Statistics.Progress progress) {
        return progress.anyGames() ? new ProgressSheet(words, navigator, progress) : noGames();
    }

    private Object sheet(Statistics.Dailies dailies) {
        return dailies.rounds().latest().isEmpty()
                ? blank(
                        "stats.noDailies",
                        "stats.noDailiesLine",
                        "stats.playDaily",
                        new FrontRoute.Daily(games.today()))
                : RoundsSheet.of(words, dailies, this::review);
    }

    private Shown.Blank noGames() {
        return blank(
                "stats.emptyHeading", "stats.emptyLine", "stats.firstGame", new FrontRoute.Continue(GuessGame.NUMBER));
    }

    private Shown.Blank blank(String heading, String line, String invitation, Route game) {
        return new Shown.Blank(words.text(heading), words.text(line), words.text(invitation), () -> navigator.go(game));
    }

    private void review(Attempt attempt) {
        navigator.go(new CoachRoute.Review(games.reopen(attempt)));
    }
}
