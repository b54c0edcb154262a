package hunch.app.ui.screen.lotto;

import hunch.app.messages.Messages;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Score;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The player's draws of one lottery since Hunch was started. */
public record SittingTally(Messages messages, Lottery lottery, List<Score> scores) {
    private static final int MOST_COLUMNS = 7;

    /** How many draws had so many matches in the first drum, and that count's share of the largest. */
    record Column(int matches, int draws, double share) {}

    public boolean isEmpty() {
        return scores.isEmpty();
    }

    public String getText() {
        return scores.stream()
                .max(Comparator.comparingInt(Score::matches).thenComparingInt(Score::extra))
                .map(best -> messages.text(
                        "lotto.tally", scores.size(), messages.about(lottery).matches(best)))
                .orElse("");
    }

    /** From no match upwards, or as near the best as there is room for. */
    List<Column> columns() {
        Map<Integer, Long> counts =
                scores.stream().collect(Collectors.groupingBy(Score::matches, Collectors.counting()));
        long most = counts.values().stream().max(Long::compare).orElse(1L);
        int best = counts.keySet().stream().max(Integer::compare).orElse(0);
        int last = Math.max(best, Math.min(lottery.picks(), MOST_COLUMNS - 1));
        return IntStream.rangeClosed(Math.max(0, last + 1 - MOST_COLUMNS), last)
                .mapToObj(matches -> {
                    int draws = counts.getOrDefault(matches, 0L).intValue();
                    return new Column(matches, draws, (double) draws / most);
                })
                .toList();
    }
}
