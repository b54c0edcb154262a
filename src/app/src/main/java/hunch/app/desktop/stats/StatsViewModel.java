package hunch.app.desktop.stats;

import hunch.app.desktop.base.Choice;
import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Saver;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.lab.ScoreRow;
import hunch.app.desktop.lab.ScoresViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.Topic;
import hunch.app.model.Group;
import hunch.app.model.GuessGame;
import hunch.app.play.Games;
import hunch.app.play.Records;
import hunch.app.play.Statistics;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The player's record, a sheet for each game and opponent. */
public final class StatsViewModel extends ViewModel {
    /** A sheet on offer, which is read when it is chosen. */
    public record Offer(String name, Runnable open) {}

    private final Statistics statistics;
    private final Games games;
    private final Records records;
    private final Saver saver;
    private final Field feedback = new Field();
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable Choice<Offer>> offers = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Sheet> rounds = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable ScoresViewModel> draws = new SimpleObjectProperty<>();

    public StatsViewModel(Stagehand context, Statistics statistics, Games games, Records records, Saver saver) {
        super(context);
        this.statistics = statistics;
        this.games = games;
        this.records = records;
        this.saver = saver;
        whenDone(
                statistics
                        .groups()
                        .thenCombine(
                                statistics.lotteries(),
                                (groups, lotteries) -> Stream.concat(
                                                groups.stream().map(this::offer),
                                                lotteries.stream().map(this::offer))
                                        .toList()),
                this::show);
    }

    @Override
    public String getTitle() {
        return words.text("stats.title");
    }

    @Override
    public Topic helpTopic() {
        return Topic.COACH;
    }

    public boolean isEmpty() {
        return empty.get();
    }

    public ObservableValue<Boolean> emptyProperty() {
        return empty;
    }

    public boolean isFilled() {
        return filledProperty().getValue();
    }

    public ObservableValue<Boolean> filledProperty() {
        return offers.isNotNull();
    }

    public @Nullable Choice<Offer> getOffers() {
        return offers.get();
    }

    public ObservableValue<@Nullable Choice<Offer>> offersProperty() {
        return offers;
    }

    public @Nullable Sheet getRounds() {
        return rounds.get();
    }

    public ObservableValue<@Nullable Sheet> roundsProperty() {
        return rounds;
    }

    public @Nullable ScoresViewModel getDraws() {
        return draws.get();
    }

    public ObservableValue<@Nullable ScoresViewModel> drawsProperty() {
        return draws;
    }

    public Field getFeedback() {
        return feedback;
    }

    public void playFirstGame() {
        navigator.go(new FrontRoute.Continue(GuessGame.NUMBER));
    }

    public void export() {
        saver.save(words.text("stats.fileName"), records.csv(), feedback::note);
    }

    public void erase() {
        navigator.go(new CoachRoute.Erase());
    }

    private void show(List<Offer> all) {
        empty.set(all.isEmpty());
        if (!all.isEmpty()) {
            var choice = new Choice<>(all, Offer::name, all.get(0));
            choice.valueProperty().subscribe(offer -> offer.open().run());
            offers.set(choice);
        }
    }

    private Offer offer(Lottery lottery) {
        return new Offer(
                words.text("lotto.title", words.about(lottery).name()),
                () -> whenDone(statistics.of(lottery), tally -> {
                    var scores = new ScoresViewModel();
                    scores.rows().set(ScoreRow.of(words, lottery, tally, tally.draws()));
                    feedback.note(words.text("stats.draws", tally.draws()));
                    rounds.set(null);
                    draws.set(scores);
                }));
    }

    private Offer offer(Group group) {
        String name = words.text(
                group.classic() ? "stats.classic" : "stats.changed",
                words.name("game", group.kind()),
                words.name("host.name", group.host()));
        return new Offer(
                name,
                () -> whenDone(statistics.of(group), record -> {
                    feedback.clear();
                    draws.set(null);
                    rounds.set(new Sheet(
                            words, record, attempt -> navigator.go(new CoachRoute.Review(games.reopen(attempt)))));
                }));
    }
}
