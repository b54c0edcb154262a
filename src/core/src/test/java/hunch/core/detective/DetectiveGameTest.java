package hunch.core.detective;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.coach.Grade;
import hunch.core.coach.Medal;
import hunch.core.input.Refusal;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DetectiveGameTest {
    private static final Balls DRAW = Balls.of(6, 7, 9, 11);

    private final DetectiveGame round =
            DetectiveGame.start(new RoundSetup(new TicketRules(DrawSize.FOUR_OF_12, 3), DRAW, 0));
    private final DetectiveGame dealt = DetectiveGame.start(new CaseSetup(CaseLevel.FOUR, 0));

    private static DetectiveGame hinted(DetectiveGame game) {
        return game.taking(game.hint());
    }

    private static DetectiveGame following(DetectiveGame game) {
        return hinted(game).withMarks(game.marks().after(((DetectiveHint.NextStep) game.hint()).step()));
    }

    private static Medal medalOnceSolved(DetectiveGame game) {
        return game.play(game.draw()).result().medal();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "THREE_OF_9| 2,5,7:1 3,5,7:1 1,6,9:1 1,4,7:2 2,6,7:2 4,6,7:3| BBSBBB| 90| SILVER",
                "THREE_OF_9| 2,7,8:2 7,8,9:1 1,6,7:0 2,4,8:2 1,5,7:0 2,3,8:3| BBBBRB| 80| BRONZE",
                "THREE_OF_9| 5,7,8:2 3,4,6:0 5,7,9:2 4,7,8:2 4,6,9:1 7,8,9:3| BBBRWB| 60| BRONZE",
                "THREE_OF_9| 1,5,6:0 2,7,8:2 1,6,8:1 2,8,9:2 7,8,9:3| BBSBB| 88| SILVER",
                "TWO_OF_6| 1,5:1 1,2:2| BB| 100| GOLD",
                "TWO_OF_6| 2,5:0 1,4:1 5,6:0 1,6:0 3,4:2| BBRRB| 50| BRONZE",
                "FIVE_OF_20| 2,7,14,18,20:1 3,9,11,13,14:1 10,13,16,18,19:1 2,11,12,16,17:0 4,7,8,13,15:1 6,8,9,10,20:3 4,5,8,11,13:2 5,6,8,10,14:3 5,6,8,9,18:2 3,5,8,10,20:5| BBBBBBSBBB| 94| SILVER",
                "FIVE_OF_20| 4,9,12,14,17:3 2,4,6,12,14:3 5,11,13,16,19:0 2,4,6,9,17:3 1,6,11,16,18:1 1,3,5,6,13:1 4,6,7,14,17:3 4,6,12,17,20:2 1,2,4,14,17:5| BBSBSRBBB| 75| BRONZE"
            })
    void ticketsAreGraded(DrawSize size, String tickets, String grades, Integer skill, Medal medal) {
        Evidence evidence = Tickets.evidence(size, tickets);
        var game = DetectiveGame.start(new RoundSetup(
                new TicketRules(size, size.tickets()), evidence.fittingDraws().get(0), 0));
        for (ScoredTicket ticket : evidence.tickets()) {
            game = game.play(ticket.balls());
        }
        DetectiveResult result = game.result();
        assertThat(game.evidence()).isEqualTo(evidence);
        assertThat(result.grades().stream().map(grade -> grade.name().substring(0, 1)))
                .containsExactly(grades.split(""));
        assertThat(result.skill()).isEqualTo(skill == null ? OptionalInt.empty() : OptionalInt.of(skill));
        assertThat(result.medal()).isEqualTo(medal);
    }

    @Test
    void aProbeOnTheLastTicketIsWastedAndNamesWhatRuledItOut() {
        var lost = round.play(Balls.of(1, 2, 3, 4)).play(Balls.of(5, 6, 7, 8)).play(Balls.of(5, 9, 10, 11));
        assertThat(lost.gradedTickets().get(2))
                .isEqualTo(new GradedTicket(
                        new ScoredTicket(Balls.of(5, 9, 10, 11), 2), Grade.WASTED, 36, 18, OptionalInt.of(2)));
        assertThat(lost.result().medal()).isEqualTo(Medal.NONE);
        assertRefused(() -> lost.play(DRAW), new Refusal.RoundOver());
    }

    @Test
    void aRepeatedTicketIsRefused() {
        var game = round.play(Balls.of(1, 2, 3, 4));
        assertRefused(
                () -> game.play(DrawSize.FOUR_OF_12.parse("4, 3, 2 and 1")), new Refusal.AlreadyGuessed("1 2 3 4"));
    }

    @Test
    void aCaseEarnsItsMedalByHintsAndWrongAnswers() {
        var wrong = dealt.play(dealt.evidence().ticket(1).balls());
        assertThat(medalOnceSolved(dealt)).isEqualTo(Medal.GOLD);
        assertThat(medalOnceSolved(hinted(hinted(dealt)))).isEqualTo(Medal.SILVER);
        assertThat(medalOnceSolved(wrong)).isEqualTo(Medal.SILVER);
        assertThat(medalOnceSolved(hinted(wrong))).isEqualTo(Medal.BRONZE);
        assertThat(medalOnceSolved(hinted(following(dealt)))).isEqualTo(Medal.BRONZE);
        assertThat(dealt.giveUp().result().medal()).isEqualTo(Medal.NONE);
    }

    @Test
    void hintsAloneSolveACaseAndTheLastIsFree() {
        DetectiveGame game = DetectiveGame.start(new CaseSetup(CaseLevel.SEVEN, 1));
        while (game.hint() instanceof DetectiveHint.NextStep) {
            game = following(game);
        }
        assertThat(game.hint()).isEqualTo(new DetectiveHint.Solved(game.draw()));
        assertThat(hinted(game).progress().hints()).isEqualTo(game.progress().hints());
    }

    @Test
    void aWrongMarkComesFirstEvenInPencil() {
        int ball = dealt.draw().numbers().get(2);
        assertThat(dealt.withMarks(BallMarks.NONE.with(ball, BallMark.PENCIL_OUT))
                        .hint())
                .isEqualTo(new DetectiveHint.WrongMark(ball));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6})
    void aHintInARoundDoesNotTellALuckyMarkFromAnUnluckyOne(int ball) {
        var game = round.play(Balls.of(5, 6, 7, 8));
        assertThat(game.withMarks(BallMarks.NONE.with(ball, BallMark.IN)).hint())
                .isEqualTo(new DetectiveHint.UnprovenMark(ball));
        assertThat(game.withMarks(BallMarks.NONE.with(ball, BallMark.PENCIL_IN)).hint())
                .isEqualTo(game.hint());
    }

    @Test
    void whereNoPatternAppliesAHintOffersATicketThatFitsAndCostsTheGold() {
        var game = round.play(Balls.of(5, 6, 7, 8));
        assertThat(game.hint()).isInstanceOf(DetectiveHint.FittingTicket.class);
        assertThat(game.evidence().fittingDraws()).contains(game.hint().balls());
        assertThat(medalOnceSolved(game)).isEqualTo(Medal.GOLD);
        assertThat(medalOnceSolved(hinted(game))).isEqualTo(Medal.BRONZE);
    }

    @Test
    void aTicketSaysWhatItNeeds() {
        Evidence evidence = Tickets.evidence(DrawSize.FOUR_OF_12, "1,2,3,4:1 1,2,5,6:2 5,6,7,8:3 2,3,7,8:2");
        List<Need> needs = evidence.needs(BallMarks.firm(Balls.of(1, 2), Balls.of(5, 6)));
        assertThat(needs).extracting(Need::matches).containsExactly(2, -1, 0, 3, 1);
        assertThat(needs).extracting(Need::clashes).containsExactly(false, true, false, true, false);
        assertThat(needs).extracting(Need::isDone).containsExactly(false, false, true, false, false);
    }

    @Test
    void marksNameAnAnswerByTheBallsThatAreInOrAllThatAreNotOut() {
        assertThat(round.withMarks(BallMarks.firm(DRAW, Balls.NONE)).markedAnswer())
                .contains(DRAW);
        assertThat(round.withMarks(BallMarks.firm(Balls.NONE, round.trueMarks().out()))
                        .markedAnswer())
                .contains(DRAW);
        assertThat(round.withMarks(BallMarks.firm(Balls.of(6, 7, 9), Balls.of(1)))
                        .markedAnswer())
                .isEmpty();
    }

    @Test
    void onlyARoundHasTicketsLeft() {
        assertThat(round.play(Balls.of(1, 2, 3, 4)).ticketsLeft()).isEqualTo(2);
        assertThat(dealt.ticketsLeft()).isZero();
    }

    @Test
    void givingUpEndsAGameButDoesNotChangeAFinishedOne() {
        assertThat(round.giveUp().isOver()).isTrue();
        assertThat(round.play(DRAW).giveUp().progress().gaveUp()).isFalse();
    }

    @Test
    void progressLeadsOnlyToAStateWithAllOfItsTicketsAndHints() {
        var one = round.play(Balls.of(5, 6, 7, 8));
        DetectiveProgress now = one.progress();
        assertThat(now.leadsTo(now)).isTrue();
        assertThat(now.leadsTo(hinted(one).play(DRAW).progress())).isTrue();
        assertThat(now.leadsTo(round.progress())).isFalse();
        assertThat(now.leadsTo(round.play(DRAW).progress())).isFalse();
        assertThat(hinted(one).progress().leadsTo(now)).isFalse();
    }

    @Test
    void aStepIsPendingUntilAllOfItsMarksAreMade() {
        var both = new Deduction(List.of(), List.of(), Balls.of(1), Balls.of(2));
        var hint = new DetectiveHint.NextStep(both, BallMarks.NONE);
        assertThat(hint.isPendingUnder(BallMarks.firm(Balls.of(1), Balls.NONE))).isTrue();
        assertThat(hint.isPendingUnder(BallMarks.firm(Balls.NONE, Balls.of(2)))).isTrue();
        assertThat(hint.isPendingUnder(BallMarks.NONE.after(both))).isFalse();
        assertThat(new DetectiveHint.WrongMark(1).isPendingUnder(BallMarks.NONE))
                .isFalse();
    }

    @Test
    void inARoundWithSeveralDrawsLeftAHintStillFindsAStep() {
        var game = round.play(Balls.of(1, 2, 3, 4));
        assertThat(following(game).marks()).isEqualTo(BallMarks.firm(Balls.NONE, Balls.of(1, 2, 3, 4)));
    }

    @Test
    void aBallsWeightInAStepSaysWhetherItIsInOrOut() {
        assertThat(dealt.solution().steps()).isNotEmpty().allSatisfy(step -> {
            for (int ball = 1; ball <= dealt.size().pool(); ball++) {
                int expected = step.in().has(ball) ? 1 : step.out().has(ball) ? -1 : 0;
                assertThat(Integer.signum(step.weight(ball))).isEqualTo(expected);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,3,4:2 1,5,6,7:1", "1,2,3,4:1 3,4,5,6:2 1,5,7,8:2"})
    void theSuggestedTicketLeavesTheFewestDrawsOfAllThatFit(String tickets) {
        Evidence evidence = Tickets.evidence(DrawSize.FOUR_OF_12, tickets);
        List<Balls> draws = evidence.fittingDraws();
        ToLongFunction<Balls> left = ticket -> draws.stream()
                .collect(Collectors.groupingBy(draw -> draw.sharedWith(ticket).count(), Collectors.counting()))
                .values()
                .stream()
                .mapToLong(alike -> alike * alike)
                .sum();
        assertThat(left.applyAsLong(TicketCoach.suggest(evidence)))
                .isEqualTo(draws.stream().mapToLong(left).min().orElseThrow());
    }
}
