package hunch.app.play;

import hunch.app.model.Entry;
import hunch.app.model.Group;
import hunch.app.store.History;
import hunch.app.store.Totals;
import hunch.core.coach.Chance;
import hunch.core.guess.Rules;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The record of one group of rounds.
 *
 * @param recent newest first, including those that do not count
 */
public record RoundStats(List<Totals.Batch> batches, List<Entry.OfRound> recent) {
    /** The share of Best and Sound guesses in the stretch of rounds that ends with this one. */
    public record TrendPoint(int round, Chance good) {}

    private static final int RECENT = 10;
    private static final int TREND_POINTS = 12;

    public static RoundStats read(History history, Group group) {
        return new RoundStats(history.totals().batches(group, TREND_POINTS), history.recent(group, RECENT));
    }

    /** Abandoned rounds are played and not won, so that giving up does not flatter the record. */
    public int played() {
        return sum(Totals.Batch::rounds);
    }

    public int won() {
        return sum(Totals.Batch::won);
    }

    /** The Best and Sound guesses, out of all. */
    public Chance good() {
        return new Chance(sum(Totals.Batch::goodGuesses), sum(batch -> batch.rounds() * batch.guessesEach()));
    }

    /** Wins in one guess, in two, and so on. */
    public List<Integer> winsByGuesses() {
        int most = batches.stream().mapToInt(Totals.Batch::mostAllowed).max().orElse(Rules.CLASSIC_GUESSES);
        return IntStream.rangeClosed(1, most)
                .mapToObj(
                        guesses -> only(batch -> batch.guessesEach() == guesses).won())
                .toList();
    }

    public List<TrendPoint> trend() {
        return batches.stream()
                .map(Totals.Batch::stretch)
                .distinct()
                .map(stretch -> new TrendPoint(
                        only(batch -> batch.stretch() <= stretch).played(),
                        only(batch -> batch.stretch() == stretch).good()))
                .toList();
    }

    private RoundStats only(Predicate<Totals.Batch> wanted) {
        return new RoundStats(batches.stream().filter(wanted).toList(), List.of());
    }

    private int sum(ToIntFunction<Totals.Batch> figure) {
        return batches.stream().mapToInt(figure).sum();
    }
}
