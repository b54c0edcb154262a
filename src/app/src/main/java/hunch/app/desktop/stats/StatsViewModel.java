package hunch.app.desktop.stats;

import hunch.app.desktop.base.Feedback;
import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.lab.ScoreRow;
import hunch.app.play.RoundStats;
import hunch.app.play.Statistics;
import hunch.app.store.Attempt;
import hunch.app.store.Card;
import hunch.app.store.Entry;
import hunch.app.store.HistoryCsv;
import hunch.app.text.GuessWords;
import hunch.core.coach.Chance;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The player's record, a sheet for each game and opponent. */
public final class StatsViewModel extends ViewModel {
    /** What there is to show. */
    public enum State {
        LOADING,
        EMPTY,
        READY
    }

    private List<Sheet> sheets = List.of();
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.LOADING);
    private final Feedback feedback = new Feedback();

    public StatsViewModel(Services services, Navigator navigator) {
        super(services, navigator);
        whenDone(services.journal().ask(history -> describe(Statistics.read(history))), loaded -> {
            sheets = List.copyOf(loaded);
            state.set(loaded.isEmpty() ? State.EMPTY : State.READY);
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

    public ObservableValue<State> state() {
        return state.getReadOnlyProperty();
    }

    /** The guessing games first, and the latest played at the top. */
    public List<Sheet> sheets() {
        return sheets;
    }

    public Feedback feedback() {
        return feedback;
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

    private List<Sheet> describe(Statistics statistics) {
        var described = new ArrayList<Sheet>();
        statistics.draws().forEach((lottery, tally) -> described.add(describe(lottery, tally)));
        statistics.rounds().forEach((group, record) -> described.add(describe(group, record)));
        Collections.reverse(described);
        return described;
    }

    private Sheet describe(Lottery lottery, Tally tally) {
        return new Sheet.OfDraws(
                words.text("lotto.title", words.about(lottery).name()),
                words.text("stats.draws", tally.draws()),
                ScoreRow.of(words, lottery, tally, tally.draws()));
    }

    private Sheet describe(RoundStats.Group group, RoundStats record) {
        return new Sheet.OfRounds(
                words.text(
                        group.classic() ? "stats.classic" : "stats.changed",
                        words.name("game", group.kind()),
                        words.name("host.name", group.host())),
                words.number(record.played()),
                words.number(record.won()),
                record.guesses() == 0
                        ? words.text("stats.none")
                        : words.percent(new Chance(record.goodGuesses(), record.guesses())),
                record.winsByGuesses(),
                record.trend(),
                record.recent().stream().map(this::describe).toList());
    }

    private Sheet.Recent describe(Entry.OfRound entry) {
        Attempt attempt = entry.attempt();
        GuessWords game = words.about(attempt.round().rules());
        return new Sheet.Recent(
                game.outcome(attempt), words.text("stats.recentDetail", entry.day(), game.range()), attempt);
    }
}
