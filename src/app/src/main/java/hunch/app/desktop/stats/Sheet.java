package hunch.app.desktop.stats;

import hunch.app.desktop.base.Listed;
import hunch.app.model.Attempt;
import hunch.app.play.RoundStats;
import hunch.app.text.GuessWords;
import hunch.app.text.Words;
import hunch.core.coach.Chance;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The statistics of Number or Letter against one opponent, ready to show. */
public record Sheet(Words words, RoundStats record, Consumer<Attempt> review) {
    /** A bar or a point of a chart: what is written below and above it, and its height from 0 to 1. */
    public record Plot(String below, String above, double height) {}

    public String getPlayed() {
        return words.number(record.played());
    }

    public String getWon() {
        return words.number(record.won());
    }

    public String getGoodShare() {
        return share(record.good());
    }

    public List<Plot> getWins() {
        List<Integer> wins = record.winsByGuesses();
        double tallest = Math.max(1, Collections.max(wins));
        return IntStream.range(0, wins.size())
                .mapToObj(index ->
                        new Plot(words.number(index + 1), words.number(wins.get(index)), wins.get(index) / tallest))
                .toList();
    }

    public List<Plot> getTrend() {
        return record.trend().stream()
                .map(point -> new Plot(
                        words.number(point.round()),
                        share(point.good()),
                        point.good().percent() / 100.0))
                .toList();
    }

    public List<Listed> getRecent() {
        return record.recent().stream()
                .map(entry -> {
                    Attempt attempt = entry.attempt();
                    GuessWords game = words.about(attempt.round().rules());
                    return new Listed(
                            game.outcome(attempt),
                            words.text("stats.recentDetail", entry.day(), game.range()),
                            attempt.round().isOver() ? () -> review.accept(attempt) : null);
                })
                .toList();
    }

    private String share(Chance good) {
        return good.total() == 0 ? words.text("stats.none") : words.percent(good);
    }
}
