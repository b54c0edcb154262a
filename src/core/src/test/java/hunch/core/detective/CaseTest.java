package hunch.core.detective;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CaseTest {
    private static final int SAMPLE = 8;

    private static List<Evidence> sample(CaseLevel level) {
        return IntStream.range(0, SAMPLE)
                .mapToObj(seed -> new CaseSetup(level, seed).deal())
                .toList();
    }

    @ParameterizedTest
    @EnumSource(CaseLevel.class)
    void aCaseIsAsItsLevelSays(CaseLevel level) {
        for (Evidence dealt : sample(level)) {
            assertThat(dealt.size()).isEqualTo(level.size());
            assertThat(dealt.fittingDraws()).hasSize(1);
            assertThat(dealt.tickets()).allSatisfy(ticket -> {
                assertThat(ticket.score())
                        .isBetween(level == CaseLevel.ONE ? 0 : 1, level.size().picks() - 1);
                var others = new ArrayList<>(dealt.tickets());
                others.remove(ticket);
                assertThat(new Evidence(level.size(), others).fittingDraws()).hasSizeGreaterThan(1);
            });
            CaseSolution solution = CaseSolver.solve(dealt, BallMarks.NONE).orElseThrow();
            assertThat(solution.width()).isEqualTo(level.width());
            assertThat(solution.insights())
                    .isBetween(level.insights(), level.allowsMoreInsights() ? 20 : level.insights());
            assertThat(solution.marksAfter(solution.steps().size()).in())
                    .isEqualTo(dealt.fittingDraws().get(0));
            assertEachStepFollowsFromItsTickets(dealt, solution);
        }
    }

    private static void assertEachStepFollowsFromItsTickets(Evidence dealt, CaseSolution solution) {
        for (int index = 0; index < solution.steps().size(); index++) {
            Deduction step = solution.steps().get(index);
            BallMarks known = solution.marksAfter(index);
            var named = new Evidence(
                    dealt.size(), step.tickets().stream().map(dealt::ticket).toList());
            assertThat(step.tickets()).hasSizeLessThanOrEqualTo(solution.width());
            assertThat(step.settled().sharedWith(known.marked())).isEqualTo(Balls.NONE);
            assertThat(named.fittingDraws().stream().filter(draw -> agrees(draw, known.in(), known.out())))
                    .isNotEmpty()
                    .allMatch(draw -> agrees(draw, step.in(), step.out()));
        }
    }

    private static boolean agrees(Balls draw, Balls in, Balls out) {
        return draw.hasAll(in) && draw.sharedWith(out).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1| 4,5,8:2 4,6,7:0 1,4,6:1",
                "2| 1,3,5:1 4,8,9:2 3,4,7:1 3,6,9:2",
                "3| 7,8,10,11:1 5,6,9,11:1 2,4,5,6:2 1,2,7,11:2 1,5,8,9:2 2,3,10,11:2",
                "4| 3,4,7,11:3 3,4,11,12:2 3,10,11,12:2 3,6,8,10:1 3,5,7,11:2",
                "5| 3,4,8,14,15:3 3,4,5,7,8:4 3,6,11,12,15:2 5,9,11,12,14:2 4,6,8,10,11:2",
                "6| 1,4,6,7,17:1 2,4,9,12,15:1 6,7,12,13,15:2 1,3,7,17,19:3 4,11,13,14,15:1 4,7,8,9,16:2 4,12,13,14,20:1",
                "7| 5,6,13,15,16:1 3,4,7,11,13:2 1,3,6,14,17:1 1,2,6,15,17:2 2,8,11,12,17:1 2,3,4,6,10:2 5,10,11,14,16:2"
            })
    void aSeedDealsTheSameCaseForGood(int level, String tickets) {
        assertThat(Tickets.text(new CaseSetup(CaseLevel.of(level), 0).deal())).isEqualTo(tickets);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3,8,9,10:1 2,6,7,10:2 6,9,11,12:1 2,3,9,12:3| 2| 1",
                "1,2,8,9:2 3,5,10,11:2 2,7,9,11:2 1,4,5,6:1 1,4,5,11:1 7,9,10,12:1| 2| 2"
            })
    void difficultyIsTheWidthAndTheFewestInsights(String tickets, int width, int insights) {
        CaseSolution solution = CaseSolver.solve(Tickets.evidence(DrawSize.FOUR_OF_12, tickets), BallMarks.NONE)
                .orElseThrow();
        assertThat(solution.width()).isEqualTo(width);
        assertThat(solution.insights()).isEqualTo(insights);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,2,3,4:0| COUNT| | 1 2 3 4",
                "1,2,3,4:1 1,2,3,9:2| COMPARE| 9| 4",
                "1,2,3,4:2 5,6,7,8:2| USED_UP| | 9 10 11 12",
                "1,2,3,4:2 4,6,7,8:3| USED_UP| 4| 5 9 10 11 12",
                "1,2,3,4:1 5,6,7,8:1 8,9,10,11:1| LEFT_OVER| 12| 8"
            })
    void eachPatternIsFound(String tickets, DeductionPattern pattern, String in, String out) {
        Deduction step = CaseSolver.steps(Tickets.evidence(DrawSize.FOUR_OF_12, tickets), BallMarks.NONE, 3)
                .get(0);
        assertThat(step.pattern()).isEqualTo(pattern);
        assertThat(step.in()).hasToString(in == null ? "" : in);
        assertThat(step.out()).hasToString(out);
    }

    @Test
    void ticketsThatLeaveSeveralDrawsHaveNoSolution() {
        assertThat(CaseSolver.solve(Tickets.evidence(DrawSize.FOUR_OF_12, "1,2,3,4:2"), BallMarks.NONE))
                .isEmpty();
    }

    @Test
    void theDailyCaseGetsHarderThroughTheWeekAndNeverChanges() {
        var monday = LocalDate.of(2027, 1, 4);
        assertThat(monday.datesUntil(monday.plusWeeks(1))
                        .map(day -> CaseSetup.daily(day).level().number()))
                .containsExactly(3, 4, 4, 5, 5, 6, 7);
        assertThat(Tickets.text(CaseSetup.daily(monday).deal()))
                .isEqualTo("3,8,9,12:2 2,8,10,11:1 1,5,6,11:2 7,8,9,10:2 1,5,11,12:2");
    }
}
