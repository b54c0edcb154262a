package hunch.app.play;

import hunch.app.store.Entry;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The record of one game against one opponent, under classic or under changed rules. */
public final class RoundStats {
    /** Classic means the classic range, with the guesses that this host gives there unless told otherwise. */
    public record Group(Scale.Kind kind, Host host, boolean classic) {
        static Group of(Rules rules) {
            Scale.Kind kind = rules.scale().kind();
            Scale classic = Rules.classic(kind).scale();
            return new Group(kind, rules.host(), rules.equals(Coach.justEnough(classic, rules.host())));
        }
    }

    /** The share of Best and Sound guesses, from 0 to 1, in the stretch of rounds that ends with this one. */
    public record TrendPoint(int round, double share) {}

    private static final int RECENT = 20;
    private static final int TREND_POINTS = 12;

    private record Totals(int good, int guesses) {}

    private final int[] winsByGuesses = new int[Rules.MAX_GUESSES + 1];
    private final List<Totals> runningTotals = new ArrayList<>(List.of(new Totals(0, 0)));
    private final Deque<Entry.OfRound> recent = new ArrayDeque<>();
    private int mostAllowed;

    void add(Entry.OfRound entry) {
        Round round = entry.attempt().round();
        recent.addFirst(entry);
        if (recent.size() > RECENT) {
            recent.removeLast();
        }
        mostAllowed = Math.max(mostAllowed, round.rules().guesses());
        if (!entry.attempt().origin().counts() || round.turns().isEmpty()) {
            return;
        }
        if (round.status() == Round.Status.WON) {
            winsByGuesses[round.turns().size()]++;
        }
        Totals before = runningTotals.get(played());
        int good = before.good();
        for (Grade grade : Coach.grades(round)) {
            good += grade.isGood() ? 1 : 0;
        }
        runningTotals.add(new Totals(good, before.guesses() + round.turns().size()));
    }

    /** Abandoned rounds are played and not won, so that giving up does not flatter the record. */
    public int played() {
        return runningTotals.size() - 1;
    }

    public int won() {
        return Arrays.stream(winsByGuesses).sum();
    }

    /** Wins in one guess, in two, and so on. */
    public List<Integer> winsByGuesses() {
        return Arrays.stream(winsByGuesses, 1, mostAllowed + 1).boxed().toList();
    }

    public int guesses() {
        return runningTotals.get(played()).guesses();
    }

    public int goodGuesses() {
        return runningTotals.get(played()).good();
    }

    public List<TrendPoint> trend() {
        int points = Math.min(TREND_POINTS, played());
        var trend = new ArrayList<TrendPoint>();
        for (int point = 0; point < points; point++) {
            int last = played() * (point + 1) / points;
            Totals from = runningTotals.get(played() * point / points);
            Totals to = runningTotals.get(last);
            trend.add(new TrendPoint(last, (double) (to.good() - from.good()) / (to.guesses() - from.guesses())));
        }
        return trend;
    }

    /** Newest first, including those that do not count. */
    public List<Entry.OfRound> recent() {
        return List.copyOf(recent);
    }
}
