package hunch.app.play;

import hunch.app.model.Attempt;
import hunch.app.model.Card;
import hunch.app.model.Origin;
import hunch.app.store.History;
import hunch.core.challenge.ChallengeCode;
import hunch.core.challenge.Daily;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Setup;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Simulation;
import hunch.core.lotto.Ticket;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Starts, resumes and records games, for the window and the terminal alike. */
public final class Games {
    /** A draw, and the moment from which its result may be shown. */
    public record SavedDraw(Draw draw, CompletableFuture<Void> saved) {}

    private final RandomGenerator random;
    private final Origin origin;
    private final Clock clock;
    private final Journal journal;
    private final boolean resumes;

    /** With {@code resumes}, unfinished games are saved and can be continued. */
    public Games(RandomGenerator random, boolean seeded, Clock clock, Journal journal, boolean resumes) {
        this.random = random;
        this.origin = seeded ? Origin.SEEDED : Origin.FRESH;
        this.clock = clock;
        this.journal = journal;
        this.resumes = resumes;
    }

    public LocalDate today() {
        return LocalDate.now(clock);
    }

    public RoundSession start(Rules rules) {
        return begin(Attempt.of(Round.start(Setup.random(rules, random)), origin));
    }

    public RoundSession startMatch(Rules rules, int games, LetterSupply letters) {
        List<Integer> secrets = rules.host() == Host.TRICKY ? Collections.nCopies(games, 0) : letters.deal(games);
        return begin(gameOf(new Match(secrets, 0, 0), rules, origin, letters.name()));
    }

    /** The challenge of a date that is not in the future. Whether it is on time is settled now, not when it ends. */
    public CompletableFuture<RoundSession> daily(LocalDate day) {
        if (day.isAfter(today())) {
            throw new IllegalArgumentException("A future day: " + day);
        }
        Origin first = day.equals(today()) ? Origin.DAILY : Origin.LATE_DAILY;
        return journal.ask(history -> resume(history, Card.DAILY, waiting -> day.equals(waiting.day()))
                .orElseGet(() -> {
                    boolean played = history.dailies().stream().anyMatch(earlier -> day.equals(earlier.day()));
                    return begin(Attempt.of(Round.start(Daily.setup(day)), played ? Origin.REPLAY : first)
                            .onDay(day));
                }));
    }

    public CompletableFuture<RoundSession> code(Setup setup) {
        return journal.ask(history -> resume(
                        history, Card.CODE, waiting -> waiting.round().setup().equals(setup))
                .orElseGet(() ->
                        begin(Attempt.of(Round.start(setup), history.hasPlayed(setup) ? Origin.REPLAY : Origin.CODE))));
    }

    public CompletableFuture<Optional<RoundSession>> resume(Card card) {
        return journal.ask(history -> resume(history, card, waiting -> true));
    }

    /** Goes back to before a turn of a finished round, with a fresh secret. */
    public RoundSession retry(RoundSession finished, int turn) {
        Attempt retry = Attempt.of(finished.round().retryFrom(turn, random), Origin.RETRY);
        return new RoundSession(this, retry, finished.next().orElse(null));
    }

    /** A finished round from the history, for its review. */
    public RoundSession reopen(Attempt finished) {
        return new RoundSession(this, finished, null);
    }

    public String newCode(Rules rules) {
        return ChallengeCode.of(Setup.random(rules, random));
    }

    public Ticket quickPick(Lottery lottery) {
        return Ticket.quickPick(lottery, random);
    }

    public SavedDraw draw(Ticket ticket) {
        Draw draw = ticket.play(random);
        return new SavedDraw(draw, journal.tell(history -> history.save(draw, origin)));
    }

    public Simulation simulate(Ticket ticket) {
        return new Simulation(ticket, random.nextLong());
    }

    Optional<RoundSession> nextInMatch(Attempt finished, Attempt.Series series) {
        return series.match()
                .after(finished.round())
                .map(match -> gameOf(match, finished.round().rules(), finished.origin(), series.listName()))
                .map(attempt -> new RoundSession(this, attempt, null));
    }

    CompletableFuture<Void> save(List<Attempt> attempts) {
        List<Attempt> kept = attempts.stream()
                .filter(attempt -> attempt.round().isOver() || waits(attempt))
                .toList();
        return kept.isEmpty() ? CompletableFuture.completedFuture(null) : journal.tell(history -> history.save(kept));
    }

    // A challenge leaves its mark from the terminal too, or quitting would buy a second first attempt.
    private boolean waits(Attempt attempt) {
        return attempt.card().isPresent() && (resumes || attempt.day() != null);
    }

    private RoundSession begin(Attempt attempt) {
        if (waits(attempt)) {
            journal.tellAndForget(history -> history.abandon(attempt.card().orElseThrow()));
        }
        return new RoundSession(this, attempt, null);
    }

    private Optional<RoundSession> resume(History history, Card card, Predicate<Attempt> wanted) {
        return Optional.ofNullable(history.waiting().get(card))
                .filter(waiting -> resumes && wanted.test(waiting))
                .map(waiting -> new RoundSession(this, history.claim(waiting), null));
    }

    private Attempt gameOf(Match match, Rules rules, Origin matchOrigin, String listName) {
        return Attempt.of(Round.start(Setup.withSecret(rules, match.secret(), random)), matchOrigin)
                .inMatch(match, listName);
    }
}
