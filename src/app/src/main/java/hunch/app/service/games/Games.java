package hunch.app.service.games;

import hunch.app.model.Attempt;
import hunch.app.model.DailyKind;
import hunch.app.model.GuessGame;
import hunch.app.model.LetterSource;
import hunch.app.model.Origin;
import hunch.app.model.UnreadableException;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.service.lists.LetterSupply;
import hunch.app.store.History;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.Daily;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.SecretRotation;
import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Score;
import hunch.core.lotto.Ticket;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Starts, continues and records games, for the window and the terminal alike. */
public final class Games {
    /** A draw, whose result may be shown once it is saved. */
    public record PlayedDraw(Draw draw, CompletableFuture<Void> saved) {}

    private final RandomGenerator random;
    private final Origin origin;
    private final Clock clock;
    private final HistoryExecutor executor;
    private final LetterSupply letters;
    // Used on the history's thread only.
    private final Map<Long, List<Draw>> drawsSinceLaunch = new HashMap<>();
    private final SavePolicy policy;

    public Games(
            RandomGenerator random,
            boolean seeded,
            Clock clock,
            HistoryExecutor executor,
            LetterSupply letters,
            SavePolicy policy) {
        this.random = random;
        this.origin = seeded ? Origin.SEEDED : Origin.FRESH;
        this.clock = clock;
        this.executor = executor;
        this.letters = letters;
        this.policy = policy;
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    public RoundSession start(Rules rules) {
        return begin(Attempt.of(Round.start(Setup.random(rules, random)), origin));
    }

    /** A round on an own word list, whose secret is due after those met so far. A seed alone decides a seeded one. */
    public RoundSession startAfter(List<Integer> met, Rules rules) {
        if (origin == Origin.SEEDED) {
            return start(rules);
        }
        int secret = SecretRotation.next(rules.scale().secrets(), met, random);
        return begin(Attempt.of(Round.start(Setup.withSecret(rules, secret, random)), origin));
    }

    /** A match from the list that {@link LetterSupply#load} last read. A game uses up its letter at its first guess. */
    public RoundSession startMatch(Rules rules, int games) {
        var match =
                new Match(letters.deal(rules, Math.max(1, Math.min(games, letters.mostGames(rules))), random), 0, 0);
        return begin(gameOf(
                match,
                rules,
                origin,
                letters.loaded(rules).map(LetterSource::listName).orElse("")));
    }

    /** The round against the Liar of a date that is not in the future. */
    public CompletableFuture<RoundSession> daily(LocalDate day) {
        return daily(DailyKind.LIAR, day, Daily::setup);
    }

    /** The word of a date that is not in the future. */
    public CompletableFuture<RoundSession> dailyWord(LocalDate day) {
        return daily(DailyKind.WORD, day, Daily::word);
    }

    /** The first attempt at a daily round, if it was played to its end. */
    public CompletableFuture<Optional<Attempt>> finishedDaily(DailyKind kind, LocalDate day) {
        return executor.askOr(
                history -> history.rounds()
                        .daily(kind, day)
                        .filter(attempt -> attempt.round().isOver()),
                Optional.empty());
    }

    // Whether it is on time is settled now, not when it ends. Dealing may read the dictionary, so it is not done here.
    private CompletableFuture<RoundSession> daily(DailyKind kind, LocalDate day, Function<LocalDate, Setup> deal) {
        if (day.isAfter(today())) {
            throw new IllegalArgumentException("A future day: " + day);
        }
        Origin first = day.equals(today()) ? Origin.DAILY : Origin.LATE_DAILY;
        return executor.ask(history ->
                        Attempt.of(Round.start(deal.apply(day)), first).onDay(day))
                .thenCompose(attempt -> challenge(
                        attempt, history -> history.rounds().daily(kind, day).isPresent()));
    }

    public CompletableFuture<RoundSession> code(Setup setup) {
        return challenge(
                Attempt.of(Round.start(setup), Origin.CODE),
                history -> history.rounds().hasPlayed(setup));
    }

    /** Continues or reopens the player's first attempt at a round of an assignment, or else begins it. */
    public CompletableFuture<RoundSession> assigned(Attempt.Assigned assigned, Setup setup) {
        Attempt fresh = Attempt.of(Round.start(setup), Origin.CODE).forAssignment(assigned);
        return open(
                fresh,
                history -> history.rounds().assigned(assigned.assignmentId()).stream()
                        .filter(earlier -> assigned.equals(earlier.assigned()))
                        .findFirst());
    }

    /** Every unfinished game, the latest played first. Fails with {@link UnreadableException}. */
    public CompletableFuture<List<Attempt>> waiting() {
        return executor.ask(history -> history.rounds().unfinished());
    }

    /** The game's latest free round that waits. A history that cannot be read has none. */
    public CompletableFuture<Optional<Attempt>> latestWaiting(GuessGame game) {
        return executor.askOr(
                history -> history.rounds().unfinished().stream()
                        .filter(attempt -> attempt.isFreeRoundOf(game))
                        .findFirst(),
                Optional.empty());
    }

    /** A round from the history: where it was left, or at its end. */
    public CompletableFuture<RoundSession> open(Attempt attempt) {
        return attempt.round().isOver() ? CompletableFuture.completedFuture(reopen(attempt)) : resume(attempt);
    }

    /** Continues from where the game stands now. If another window has finished it meanwhile, the round is over. */
    public CompletableFuture<RoundSession> resume(Attempt waiting) {
        return open(waiting, history -> history.rounds().find(waiting.token()));
    }

    public CompletableFuture<Void> giveUp(Attempt waiting) {
        return executor.tell(history -> history.rounds().abandon(waiting));
    }

    /** A round that is never stored. */
    public RoundSession practice(Round round) {
        return new RoundSession(
                this,
                attempts -> CompletableFuture.completedFuture(Origin.RETRY),
                Attempt.of(round, Origin.RETRY),
                null);
    }

    /** Goes back to before a turn of a finished round, with a fresh secret. */
    public RoundSession retry(RoundSession finished, int turn) {
        Attempt retry = Attempt.of(finished.round().retryFrom(turn, random), Origin.RETRY);
        return new RoundSession(this, finished.saver(), retry, finished.next().orElse(null));
    }

    /** A finished round from the history, for its review. */
    public RoundSession reopen(Attempt finished) {
        return begin(finished);
    }

    public String newCode(Rules rules) {
        return new Challenge.Single(Setup.random(rules, random)).code();
    }

    public Ticket quickPick(Lottery lottery) {
        return Ticket.quickPick(lottery, random);
    }

    public PlayedDraw draw(Ticket ticket) {
        Draw draw = ticket.play(random);
        return new PlayedDraw(draw, executor.tell(history -> {
            drawsSinceLaunch(history).add(draw);
            history.draws().save(draw, origin);
        }));
    }

    public CompletableFuture<Optional<Ticket>> lastTicket(Lottery lottery) {
        return executor.ask(history -> history.draws().lastTicket(lottery));
    }

    /** The scores of the player's draws in this lottery since the launch. */
    public CompletableFuture<List<Score>> sitting(Lottery lottery) {
        return executor.ask(history -> drawsSinceLaunch(history).stream()
                .filter(draw -> draw.ticket().lottery().equals(lottery))
                .map(Draw::result)
                .toList());
    }

    /** The games of its match that came before this one, in order. */
    public CompletableFuture<List<Attempt>> earlierInMatch(Attempt game) {
        return executor.ask(history -> history.rounds().earlierInMatch(game));
    }

    /** A seed for a generator of the caller's own, which follows the launch's seed if there is one. */
    public long seed() {
        return random.nextLong();
    }

    /** A generator of the caller's own, from the next seed. */
    public RandomGenerator random() {
        return new SplittableRandom(seed());
    }

    void useUpLetter(Setup game) {
        letters.useUp(game);
    }

    Optional<Attempt> nextInMatch(Attempt finished, Attempt.Series series) {
        return series.match()
                .after(finished.round())
                .map(match -> gameOf(match, finished.round().rules(), finished.origin(), series.listName()));
    }

    private List<Draw> drawsSinceLaunch(History history) {
        return drawsSinceLaunch.computeIfAbsent(history.player(), player -> new ArrayList<>());
    }

    private RoundSession begin(Attempt attempt) {
        return new RoundSession(this, saver(), attempt, null);
    }

    // A round, and the rest of its match, go to the player who began it.
    private RoundSession.Saver saver() {
        HistoryExecutor pinned = executor.pinned();
        return attempts -> pinned.ask(history -> policy.save(history.rounds(), attempts));
    }

    // The terminal leaves the window's waiting games alone.
    private CompletableFuture<RoundSession> challenge(Attempt first, Predicate<History> played) {
        return open(
                first,
                history -> history.rounds().unfinished().stream()
                        .filter(waiting -> policy == SavePolicy.WAIT && waiting.isSameChallenge(first))
                        .findFirst()
                        .or(() -> played.test(history) ? Optional.of(first.replayed()) : Optional.empty()));
    }

    /** Plays what the history has for it, if it has anything and can be read. */
    private CompletableFuture<RoundSession> open(Attempt otherwise, Function<History, Optional<Attempt>> stored) {
        RoundSession.Saver saver = saver();
        return executor.askOr(stored, Optional.empty())
                .thenApply(found -> new RoundSession(this, saver, found.orElse(otherwise), null));
    }

    private Attempt gameOf(Match match, Rules rules, Origin matchOrigin, String listName) {
        return Attempt.of(Round.start(Setup.withSecret(rules, match.secret(), random)), matchOrigin)
                .inMatch(match, listName);
    }
}
