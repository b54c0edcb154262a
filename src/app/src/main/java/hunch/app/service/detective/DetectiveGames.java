package hunch.app.service.detective;

import hunch.app.model.Attempt;
import hunch.app.model.DetectiveAttempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.Origin;
import hunch.app.model.UnreadableException;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.DetectiveRepository;
import hunch.app.store.History;
import hunch.core.chance.SplitMix;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveGame;
import hunch.core.detective.DetectiveProgress;
import hunch.core.detective.DetectiveRules;
import hunch.core.detective.DetectiveSetup;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Starts, continues and records games of Detective, for the window and the terminal alike. */
public final class DetectiveGames {
    private final RandomGenerator random;
    private final Origin origin;
    private final Clock clock;
    private final HistoryExecutor executor;
    private final boolean window;
    // Stands in for a history that cannot be read or written. Used on the history's thread only.
    private @Nullable DetectiveAttempt latest;

    /** With {@code window}, unfinished games are saved and can be continued. */
    public DetectiveGames(@Nullable Long seed, Clock clock, HistoryExecutor executor, boolean window) {
        // A generator of its own, and a pinned one, so that a seed gives the same game in every release.
        this.random = seed == null ? new SplittableRandom() : SplitMix.from(seed);
        this.origin = seed == null ? Origin.FRESH : Origin.SEEDED;
        this.clock = clock;
        this.executor = executor;
        this.window = window;
    }

    public synchronized DetectiveStart start(DetectiveRules rules) {
        return new DetectiveStart(Attempt.newToken(), rules.randomSetup(random), origin, null);
    }

    /** The latest game of the player's own choice that waits, or else a new one like their last. */
    public CompletableFuture<DetectiveStart> next() {
        return ask(
                games -> games.waiting().stream()
                        .map(DetectiveAttempt::start)
                        .filter(start -> !start.origin().isChallenge())
                        .findFirst()
                        .or(() -> games.latestChosen()
                                .map(last -> start(last.start().setup().rules()))),
                () -> start(CaseLevel.ONE));
    }

    public CompletableFuture<DetectiveStart> code(DetectiveSetup setup) {
        return challenge(new DetectiveStart(Attempt.newToken(), setup, Origin.CODE, null));
    }

    /** The case of a date that is not in the future. Whether it is on time is settled now, not when it ends. */
    public CompletableFuture<DetectiveStart> daily(LocalDate day) {
        LocalDate today = LocalDate.now(clock);
        if (day.isAfter(today)) {
            throw new IllegalArgumentException("A future day: " + day);
        }
        Origin first = day.equals(today) ? Origin.DAILY : Origin.LATE_DAILY;
        return challenge(new DetectiveStart(Attempt.newToken(), CaseSetup.daily(day), first, day));
    }

    /** The player's first attempt at the case of a date, however it stands, or else a new one. */
    public CompletableFuture<DetectiveStart> firstDaily(LocalDate day) {
        return executor.ask(history -> read(history, games -> games.firstAttemptOn(day)))
                .thenCompose(first -> first.map(DetectiveAttempt::start)
                        .map(CompletableFuture::completedFuture)
                        .orElseGet(() -> daily(day)));
    }

    /** The game as it stands, or at its beginning. A case is dealt on the history's thread. */
    public CompletableFuture<DetectiveSession> open(DetectiveStart start) {
        HistoryExecutor pinned = executor.pinned();
        return executor.ask(history -> {
            Optional<DetectiveAttempt> stored = read(history, games -> games.find(start.token()))
                    .or(() -> Optional.ofNullable(latest)
                            .filter(last -> last.start().token().equals(start.token())));
            DetectiveStart known = stored.map(DetectiveAttempt::start).orElse(start);
            DetectiveProgress progress = stored.map(DetectiveAttempt::progress).orElse(DetectiveProgress.START);
            return new DetectiveSession(
                    known, DetectiveGame.resume(start.setup(), progress), game -> save(pinned, known, game));
        });
    }

    /** Every unfinished game, the latest played first. Fails with {@link UnreadableException}. */
    public CompletableFuture<List<DetectiveAttempt>> waiting() {
        return executor.ask(history -> new DetectiveRepository(history).waiting());
    }

    public CompletableFuture<Void> giveUp(DetectiveStart waiting) {
        return open(waiting).thenCompose(DetectiveSession::giveUp);
    }

    /** What the player has done so far. A history that cannot be read has nothing. */
    public CompletableFuture<DetectiveRecord> record() {
        return ask(games -> Optional.of(new DetectiveRecord(games.ended())), () -> new DetectiveRecord(List.of()));
    }

    // The terminal leaves the window's waiting games alone.
    private CompletableFuture<DetectiveStart> challenge(DetectiveStart first) {
        return ask(
                games -> {
                    List<DetectiveAttempt> earlier = games.attemptsAt(first.setup()).stream()
                            .filter(attempt -> first.day() == null
                                    || first.day().equals(attempt.start().day()))
                            .toList();
                    return earlier.stream()
                            .filter(attempt -> window && !attempt.isOver())
                            .map(DetectiveAttempt::start)
                            .findFirst()
                            .or(() -> earlier.stream().findFirst().map(played -> first.replayed()));
                },
                () -> first);
    }

    private CompletableFuture<Origin> save(HistoryExecutor pinned, DetectiveStart start, DetectiveGame game) {
        return pinned.ask(history -> {
            var attempt = DetectiveAttempt.of(start, game);
            latest = attempt;
            if (window || game.isOver()) {
                return new DetectiveRepository(history).save(attempt);
            }
            if (start.origin().isChallenge()) {
                // The terminal cannot continue it, but if quitting left no mark it would buy a second first attempt.
                new DetectiveRepository(history).abandon(attempt);
            }
            return start.origin();
        });
    }

    private <T> CompletableFuture<T> ask(Function<DetectiveRepository, Optional<T>> question, Supplier<T> otherwise) {
        return executor.ask(history -> read(history, question).orElseGet(otherwise));
    }

    // A history that cannot be read must not stand between the player and the game.
    private static <T> Optional<T> read(History history, Function<DetectiveRepository, Optional<T>> question) {
        try {
            return question.apply(new DetectiveRepository(history));
        } catch (UnreadableException reported) {
            return Optional.empty();
        }
    }
}
