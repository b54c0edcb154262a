package hunch.core.together;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.coach.Grade;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandingsTest {
    private static Standings found(Standings standings, int... counts) {
        Standings after = standings;
        for (int count : counts) {
            after = after.after(Collections.nCopies(count, Grade.SOUND), true);
        }
        return after;
    }

    @Test
    void fewerGuessesWinsAPairAndEqualCountsScoreNothing() {
        Standings halfway = found(SeekStandings.start(3), 4);
        assertThat(halfway.points()).containsExactly(0, 0);
        assertThat(halfway.guesser(0)).isZero();
        assertThat(found(halfway, 3).points()).containsExactly(1, 0);
        assertThat(found(halfway, 5).points()).containsExactly(0, 1);
        assertThat(found(halfway, 4).points()).containsExactly(0, 0);
    }

    @Test
    void aFindWithTheLastGuessBeatsRunningOut() {
        Standings ranOut = SeekStandings.start(1).after(Collections.nCopies(10, Grade.BEST), false);
        assertThat(found(ranOut, 10).leaders()).containsExactly(0);
    }

    @Test
    void hideAndSeekEndsOnceOneSideCannotCatchUp() {
        assertThat(found(SeekStandings.start(3), 1, 2, 1, 2).isOver()).isTrue();
        assertThat(found(SeekStandings.start(3), 1, 2, 2, 2).isOver()).isFalse();
        Standings tied = found(SeekStandings.start(3), 1, 2, 2, 2, 2, 1);
        assertThat(tied.isOver()).isTrue();
        assertThat(tied.leaders()).containsExactly(0, 1);
        assertThat(tied.rematch()).isEqualTo(new SeekStandings(3, 0, List.of()));
    }

    @Test
    void aBestGuessAndAFindEachEarnAPointAndTheLeadPasses() {
        Standings first =
                TeamStandings.start(3, 1).after(List.of(Grade.BEST, Grade.SOUND, Grade.RISKY, Grade.BEST), true);
        assertThat(first.points()).containsExactly(3, 0, 0);
        Standings second = first.after(List.of(Grade.BEST, Grade.RISKY), true);
        assertThat(second.points()).containsExactly(3, 1, 1);
        assertThat(second.isOver()).isFalse();
        Standings third = second.after(List.of(Grade.BEST, Grade.WASTED), false);
        assertThat(third.points()).containsExactly(3, 1, 2);
        assertThat(third.isOver()).isTrue();
        assertThat(third.rematch()).isEqualTo(new TeamStandings(3, 1, 0, List.of(0, 0, 0)));
    }

    @Test
    void aSharedTallyCountsEachTicketAgainstTheSameBalls() {
        List<Ticket> tickets =
                List.of(Ticket.parse(Lottery.CLASSIC, "1 2 3 4 5 6"), Ticket.parse(Lottery.CLASSIC, "5 6 7 8 9 10"));
        SharedTally tally = SharedTally.start(2)
                .after(tickets, List.of(1, 2, 5, 20, 21, 22))
                .after(tickets, List.of(10, 30, 31, 32, 33, 34));
        assertThat(tally).isEqualTo(new SharedTally(2, List.of(3, 2)));
        assertThat(tally.average(0)).isEqualTo(1.5);
        assertThat(SharedTally.expected(Lottery.CLASSIC)).isBetween(0.923, 0.924);
    }

    @Test
    void theSecondSeekerOfAPairHasACountToBeat() {
        assertThat(SeekStandings.start(3).toBeat()).isEmpty();
        assertThat(((SeekStandings) found(SeekStandings.start(3), 2, 3, 4)).toBeat())
                .hasValue(4);
        assertThat(((SeekStandings) found(SeekStandings.start(3), 2, 3)).toBeat())
                .isEmpty();
    }

    @Test
    void aContestHasBegunAfterItsFirstRound() {
        for (Standings start : List.of(SeekStandings.start(3), TeamStandings.start(2, 1))) {
            assertThat(start.isBegun()).isFalse();
            assertThat(found(start, 3).isBegun()).isTrue();
        }
    }

    @Test
    void onlyTeamsScoreDuringARound() {
        List<Grade> grades = List.of(Grade.SOUND, Grade.BEST);
        assertThat(TeamStandings.start(2, 1).pointsDuring(grades)).containsExactly(0, 1);
        assertThat(found(SeekStandings.start(3), 4, 3).pointsDuring(grades)).containsExactly(1, 0);
    }

    @Test
    void aCloseContestRunsToItsEnd() {
        assertThat(found(SeekStandings.start(3), 1, 2, 2, 1).isOver()).isFalse();
        assertThat(found(TeamStandings.start(2, 2), 3, 3, 3).isOver()).isFalse();
        assertThat(found(TeamStandings.start(2, 2), 3, 3, 3, 3).isOver()).isTrue();
    }
}
