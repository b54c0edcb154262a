package hunch.core.detective;

import hunch.core.coach.Grade;
import hunch.core.coach.Medal;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A case or a round of Detective. It is immutable: each move returns the next state. */
public final class DetectiveGame {
    private final DetectiveSetup setup;
    private final Balls draw;
    private final Evidence evidence;
    private final DetectiveProgress progress;

    private DetectiveGame(DetectiveSetup setup, Balls draw, Evidence evidence, DetectiveProgress progress) {
        this.setup = setup;
        this.draw = draw;
        this.evidence = setup instanceof RoundSetup ? Evidence.about(setup.size(), draw, progress.played()) : evidence;
        this.progress = progress;
    }

    /** Starts a game. For a case that means dealing it, which can take a tenth of a second. */
    public static DetectiveGame start(DetectiveSetup setup) {
        return resume(setup, DetectiveProgress.START);
    }

    /** As {@link #start}, from where a player had got to. */
    public static DetectiveGame resume(DetectiveSetup setup, DetectiveProgress progress) {
        if (setup instanceof RoundSetup round) {
            return new DetectiveGame(setup, round.draw(), new Evidence(setup.size(), List.of()), progress);
        }
        Evidence dealt = ((CaseSetup) setup).deal();
        return new DetectiveGame(setup, dealt.fittingDraws().get(0), dealt, progress);
    }

    public DrawSize size() {
        return setup.size();
    }

    public boolean isCase() {
        return setup instanceof CaseSetup;
    }

    public Balls draw() {
        return draw;
    }

    /** Returns the tickets on the board: the fox's in a case, and the player's in a round. */
    public Evidence evidence() {
        return evidence;
    }

    public DetectiveProgress progress() {
        return progress;
    }

    public BallMarks marks() {
        return progress.marks();
    }

    /** Returns every ball marked as it really is. */
    public BallMarks trueMarks() {
        return BallMarks.firm(draw, size().allBalls().without(draw));
    }

    /** Returns the draw that the marks name: the balls that are in, or all that are not out. */
    public Optional<Balls> markedAnswer() {
        return Stream.of(marks().in(), size().allBalls().without(marks().out()))
                .filter(size()::isTicket)
                .findFirst();
    }

    /** Returns how many more tickets the player may write, which in a case is none. */
    public int ticketsLeft() {
        return setup.rules() instanceof TicketRules rules
                ? rules.allowed() - progress.played().size()
                : 0;
    }

    public boolean isWon() {
        return progress.finds(draw);
    }

    public boolean isOver() {
        return progress.ends(setup, draw);
    }

    /**
     * Hands in a ticket of a round, or an answer to a case.
     *
     * @throws RefusedException if it was handed in before, or the game is over
     */
    public DetectiveGame play(Balls ticket) {
        if (!size().isTicket(ticket)) {
            throw new IllegalArgumentException("Not a ticket: " + ticket);
        }
        if (isOver()) {
            throw new RefusedException(new Refusal.RoundOver());
        }
        if (progress.played().contains(ticket)) {
            throw new RefusedException(new Refusal.AlreadyGuessed(ticket.toString()));
        }
        return with(progress.withTicket(ticket, isCase() && !ticket.equals(draw)));
    }

    public DetectiveGame withMarks(BallMarks marks) {
        return with(progress.withMarks(marks));
    }

    public DetectiveHint hint() {
        return DetectiveHint.find(evidence, marks());
    }

    /** Counts a hint as taken, unless it only says more about the last one or what the board shows anyway. */
    public DetectiveGame taking(DetectiveHint hint) {
        return isCase() && hint instanceof DetectiveHint.Solved ? this : with(progress.withHintAbout(hint.balls()));
    }

    public DetectiveGame giveUp() {
        return isOver() ? this : with(progress.givenUp());
    }

    /** Returns a solution of a case with the fewest insights. */
    public CaseSolution solution() {
        return CaseSolver.solve(evidence, BallMarks.NONE).orElseThrow();
    }

    /** Grades the tickets of a round. A case has none to grade. */
    public List<GradedTicket> gradedTickets() {
        return setup instanceof RoundSetup round
                ? TicketCoach.gradeAll(evidence, round.rules().allowed())
                : List.of();
    }

    public DetectiveResult result() {
        List<Grade> grades = gradedTickets().stream().map(GradedTicket::grade).toList();
        OptionalInt skill = TicketCoach.skill(grades);
        Medal forWin = isCase() ? caseMedal() : Medal.forWin(grades, skill, progress.hints() > 0);
        return new DetectiveResult(grades, skill, isWon() ? forWin : Medal.NONE);
    }

    private Medal caseMedal() {
        return switch (progress.hints()) {
            case 0 -> Medal.GOLD;
            case 1 -> Medal.SILVER;
            default -> Medal.BRONZE;
        };
    }

    private DetectiveGame with(DetectiveProgress next) {
        return new DetectiveGame(setup, draw, evidence, next);
    }
}
