package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.app.ui.art.Mood;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.guess.GuessResult;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoundPhaseTest {
    private static Round play(Host host, int guesses, int secret, int seed, Integer... positions) {
        return Round.replay(
                new Setup(new Rules(new Scale.Numbers(0, 19), guesses, host), secret, seed), List.of(positions));
    }

    @Test
    void aRoundMovesFromItsOpeningToItsEnd() {
        Round round = play(Host.FAIR, 5, 12, 0, 1, 9, 14, 11, 12);
        assertThat(IntStream.rangeClosed(0, 5).mapToObj(turn -> RoundPhase.of(round.before(turn), true)))
                .containsExactly(
                        RoundPhase.OPENING,
                        RoundPhase.DODGED,
                        RoundPhase.NARROWED,
                        RoundPhase.NARROWED,
                        RoundPhase.LAST_GUESS,
                        RoundPhase.WON);
        assertThat(RoundPhase.of(play(Host.FAIR, 5, 12, 0, 10, 14), true)).isEqualTo(RoundPhase.CORNERED);
    }

    @Test
    void withoutHelpAPoorGuessLooksLikeAGoodOne() {
        assertThat(RoundPhase.of(play(Host.FAIR, 5, 12, 0, 1), false)).isEqualTo(RoundPhase.NEUTRAL);
    }

    @Test
    void theLiarIsCaughtOnlyOnTheTurnThatShowsIt() {
        assertThat(RoundPhase.of(play(Host.LIAR, 7, 3, 0, 9), true)).isEqualTo(RoundPhase.NARROWED);
        assertThat(RoundPhase.of(play(Host.LIAR, 7, 3, 0, 9, 10), true)).isEqualTo(RoundPhase.CAUGHT);
        assertThat(RoundPhase.of(play(Host.LIAR, 7, 3, 0, 9, 10, 8), true)).isEqualTo(RoundPhase.NARROWED);
    }

    @Test
    void aLossIsNearOnlyNextToTheSecretOrWithOneValueLeft() {
        assertThat(RoundPhase.of(play(Host.FAIR, 1, 12, 0, 11), true)).isEqualTo(RoundPhase.NEAR_MISS);
        assertThat(RoundPhase.of(play(Host.FAIR, 1, 12, 0, 10), true)).isEqualTo(RoundPhase.LOST);
        assertThat(RoundPhase.of(play(Host.FAIR, 3, 12, 0, 11, 13, 0), true)).isEqualTo(RoundPhase.NEAR_MISS);
    }

    @Test
    void noHostLooksPleasedAtAWastedGuess() {
        var random = new SplittableRandom(2);
        int wasted = 0;
        for (int game = 0; game < 300; game++) {
            Round round = Round.start(Setup.random(Fixtures.numbers(1, 20, 6, Host.values()[game % 3]), random));
            while (!round.isOver()) {
                if (round.guess(random.nextInt(20)) instanceof GuessResult.Accepted accepted) {
                    round = accepted.round();
                    if (Coach.review(round).grades().get(round.turns().size() - 1) == Grade.WASTED) {
                        wasted++;
                        assertThat(List.of(
                                        RoundPhase.of(round, true).mood(round),
                                        RoundPhase.of(round, false).mood(round)))
                                .doesNotContain(Mood.HAPPY, Mood.SMUG, Mood.CALM);
                    }
                }
            }
        }
        assertThat(wasted).isGreaterThan(100);
    }
}
