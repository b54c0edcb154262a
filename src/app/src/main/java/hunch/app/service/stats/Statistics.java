package hunch.app.service.stats;

import hunch.app.model.Attempt;
import hunch.app.model.Feat;
import hunch.app.model.Scorecard;
import hunch.app.model.StatsGroup;
import hunch.app.service.detective.DetectiveRecord;
import hunch.app.service.detective.DetectiveTally;
import hunch.app.service.games.Games;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.DetectiveRepository;
import hunch.app.store.Totals;
import hunch.core.challenge.Streak;
import hunch.core.coach.Medal;
import hunch.core.coach.Mistake;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Tally;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The current player's history, added up. A read that cannot be made fails with {@link UnreadableException}. */
public final class Statistics {
    /**
     * The record against each opponent.
     *
     * @param habit the commonest mistake of the latest rounds, if it is a habit
     * @param anyGames whether anything at all has been played
     */
    public record Overview(
            Map<Host, Opponent> opponents, int detectiveMedals, Optional<Habit> habit, boolean anyGames) {}

    /** The medals and skill against one host, dailies included, and the rules last played against it. */
    public record Opponent(Map<Medal, Integer> medals, Trend trend, Optional<Rules> latestRules) {
        public int count(Medal medal) {
            return medals.getOrDefault(medal, 0);
        }

        public int rounds() {
            return medals.values().stream().mapToInt(Integer::intValue).sum();
        }
    }

    /** A mistake, and in how many of the latest rounds it was the costliest. */
    public record Habit(Mistake mistake, int rounds, int outOf) {}

    /** What there are figures for, the latest played first. */
    public record Contents(List<StatsGroup> groups, List<Lottery> lotteries) {}

    /** A round under its date. */
    public record Dated(LocalDate day, Attempt attempt) {}

    /** Some rounds added up, and the latest of them, which include those that do not count. */
    public record Rounds(Scorecard scorecard, List<Dated> latest) {}

    /** The daily challenges, each under its own date. */
    public record Dailies(Rounds rounds, DetectiveTally cases, Streak streak) {}

    public static final int LISTED = 12;
    private static final int LATEST_ROUNDS = 30;

    // A habit shows in three rounds or more, and in one round in four.
    private static final int FEWEST_FOR_A_HABIT = 3;
    private static final int ONE_IN = 4;

    private final HistoryExecutor executor;
    private final Games games;

    public Statistics(HistoryExecutor executor, Games games) {
        this.executor = executor;
        this.games = games;
    }

    public CompletableFuture<Overview> progress() {
        return executor.ask(history -> {
            Totals totals = history.totals();
            var opponents = new EnumMap<Host, Opponent>(Host.class);
            for (Host host : Host.values()) {
                opponents.put(
                        host,
                        new Opponent(
                                totals.medals(host),
                                new Trend(totals.skills(host)),
                                history.rounds().latestRules(host)));
            }
            return new Overview(
                    opponents,
                    totals.detectiveMedals(),
                    commonest(totals.latestMistakes(LATEST_ROUNDS)),
                    !totals.isEmpty());
        });
    }

    public CompletableFuture<DetectiveRecord> detective() {
        return executor.ask(history -> new DetectiveRecord(new DetectiveRepository(history).ended()));
    }

    public CompletableFuture<Contents> contents() {
        return executor.ask(history ->
                new Contents(history.totals().groups(), history.totals().lotteries()));
    }

    public CompletableFuture<Rounds> rounds(StatsGroup group) {
        return executor.ask(history -> new Rounds(
                history.totals().scorecard(group),
                history.rounds().recent(group, LISTED).stream()
                        .map(entry -> new Dated(LocalDate.parse(entry.day()), entry.attempt()))
                        .toList()));
    }

    public CompletableFuture<Dailies> dailies() {
        return executor.ask(history -> {
            DailyRecord record = DailyRecord.read(history, games.today());
            List<Dated> latest = history.rounds().latestDailies(LISTED).stream()
                    .map(attempt -> new Dated(Objects.requireNonNull(attempt.day()), attempt))
                    .toList();
            return new Dailies(
                    new Rounds(history.totals().dailyScorecard(), latest),
                    new DetectiveTally(new DetectiveRepository(history).endedDailies()),
                    record.streak());
        });
    }

    public CompletableFuture<Tally> draws(Lottery lottery) {
        return executor.ask(history -> history.totals().scores(lottery));
    }

    /** The day on which each feat was first earned. */
    public CompletableFuture<Map<Feat, LocalDate>> feats() {
        return executor.ask(history -> new Feats(history, games.today()).days());
    }

    private static Optional<Habit> commonest(List<Optional<Mistake>> rounds) {
        return Stream.of(Mistake.values())
                .map(mistake -> new Habit(mistake, Collections.frequency(rounds, Optional.of(mistake)), rounds.size()))
                .filter(habit -> habit.rounds() >= FEWEST_FOR_A_HABIT && habit.rounds() * ONE_IN >= habit.outOf())
                .max(Comparator.comparingInt(Habit::rounds));
    }
}
