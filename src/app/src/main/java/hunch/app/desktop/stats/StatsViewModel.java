package hunch.app.desktop.stats;

import hunch.app.desktop.base.Feedback;
import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.lab.ScoreRow;
import hunch.app.model.Attempt;
import hunch.app.model.Card;
import hunch.app.model.Entry;
import hunch.app.model.Group;
import hunch.app.play.RoundStats;
import hunch.app.store.History;
import hunch.app.store.HistoryCsv;
import hunch.app.text.GuessWords;
import hunch.core.coach.Chance;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The player's record, a sheet for each game and opponent. */
public final class StatsViewModel extends ViewModel {
    /** A sheet on offer, which is read when it is chosen. */
    public record Choice(String name, Function<History, Sheet> reader) {
        @Override
        public String toString() {
            return name;
        }
    }

    private record Opening(List<Choice> choices, Sheet first) {}

    private final ReadOnlyObjectWrapper<List<Choice>> choices = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Optional<Sheet>> sheet = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Feedback feedback = new Feedback();

    public StatsViewModel(Services services, Navigator navigator) {
        super(services, navigator);
        whenDone(services.journal().ask(this::open), opening -> {
            choices.set(opening.choices());
            sheet.set(Optional.of(opening.first()));
        });
    }

    @Override
    public String title() {
        return words.text("stats.title");
    }

    @Override
    public Topic helpTopic() {
        return Topic.COACH;
    }

    /** The guessing games first, and the latest played at the top, which is the one shown at first. */
    public ObservableValue<List<Choice>> choices() {
        return choices.getReadOnlyProperty();
    }

    /** Absent until the history has answered. */
    public ObservableValue<Optional<Sheet>> sheet() {
        return sheet.getReadOnlyProperty();
    }

    public Feedback feedback() {
        return feedback;
    }

    public void choose(Choice choice) {
        whenDone(services.journal().ask(choice.reader()), read -> sheet.set(Optional.of(read)));
    }

    public void review(Sheet.Recent recent) {
        navigator.review(services.games().reopen(recent.attempt()));
    }

    public void playFirstGame() {
        navigator.resume(Card.NUMBER, () -> navigator.start(Rules.classic(Scale.Kind.NUMBER)));
    }

    public void export() {
        saveCsv(words.text("stats.fileName"), HistoryCsv::write, feedback::note);
    }

    public void erase() {
        navigator.askToErase();
    }

    private Opening open(History history) {
        List<Choice> all = Stream.concat(
                        history.totals().groups().stream().map(this::offer),
                        history.totals().lotteries().stream().map(this::offer))
                .toList();
        return new Opening(
                all, all.isEmpty() ? new Sheet.Empty() : all.get(0).reader().apply(history));
    }

    private Choice offer(Lottery lottery) {
        return new Choice(words.text("lotto.title", words.about(lottery).name()), history -> {
            Tally tally = history.totals().scores(lottery);
            return new Sheet.OfDraws(
                    words.text("stats.draws", tally.draws()), ScoreRow.of(words, lottery, tally, tally.draws()));
        });
    }

    private Choice offer(Group group) {
        return new Choice(
                words.text(
                        group.classic() ? "stats.classic" : "stats.changed",
                        words.name("game", group.kind()),
                        words.name("host.name", group.host())),
                history -> describe(RoundStats.read(history, group)));
    }

    private Sheet describe(RoundStats record) {
        List<Integer> wins = record.winsByGuesses();
        double tallest = Math.max(1, Collections.max(wins));
        return new Sheet.OfRounds(
                words.number(record.played()),
                words.number(record.won()),
                share(record.good()),
                IntStream.range(0, wins.size())
                        .mapToObj(index -> new Sheet.Plot(
                                words.number(index + 1), words.number(wins.get(index)), wins.get(index) / tallest))
                        .toList(),
                record.trend().stream()
                        .map(point -> new Sheet.Plot(
                                words.number(point.round()),
                                share(point.good()),
                                point.good().percent() / 100.0))
                        .toList(),
                record.recent().stream().map(this::describe).toList());
    }

    private String share(Chance good) {
        return good.total() == 0 ? words.text("stats.none") : words.percent(good);
    }

    private Sheet.Recent describe(Entry.OfRound entry) {
        Attempt attempt = entry.attempt();
        GuessWords game = words.about(attempt.round().rules());
        return new Sheet.Recent(
                game.outcome(attempt), words.text("stats.recentDetail", entry.day(), game.range()), attempt);
    }
}
