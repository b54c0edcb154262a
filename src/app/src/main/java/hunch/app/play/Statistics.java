package hunch.app.play;

import hunch.app.store.Entry;
import hunch.app.store.History;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The whole history, summed up in one pass. Both maps run from the longest unplayed to the latest. */
public record Statistics(Map<RoundStats.Group, RoundStats> rounds, Map<Lottery, Tally> draws) {
    public static Statistics read(History history) {
        var rounds = new LinkedHashMap<RoundStats.Group, RoundStats>(16, 0.75f, true);
        var scores = new LinkedHashMap<Lottery, long[]>(16, 0.75f, true);
        var groups = new HashMap<Rules, RoundStats.Group>();
        history.forEach(entry -> {
            if (entry instanceof Entry.OfRound played) {
                RoundStats.Group group =
                        groups.computeIfAbsent(played.attempt().round().rules(), RoundStats.Group::of);
                rounds.computeIfAbsent(group, first -> new RoundStats()).add(played);
            } else if (entry instanceof Entry.OfDraw drawn && drawn.origin().counts()) {
                Lottery lottery = drawn.draw().ticket().lottery();
                scores.computeIfAbsent(lottery, first -> new long[lottery.picks() + 1])[
                        drawn.draw().score()]++;
            }
        });
        var draws = new LinkedHashMap<Lottery, Tally>();
        scores.forEach((lottery, counts) ->
                draws.put(lottery, new Tally(Arrays.stream(counts).boxed().toList())));
        return new Statistics(new LinkedHashMap<>(rounds), draws);
    }
}
