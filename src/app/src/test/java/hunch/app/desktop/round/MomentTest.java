package hunch.app.desktop.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MomentTest {
    private static Round play(Host host, int guesses, int secret, int seed, Integer... positions) {
        return Round.replay(
                new Setup(new Rules(new Scale.Numbers(0, 19), guesses, host), secret, seed), List.of(positions));
    }

    @Test
    void aRoundMovesFromItsOpeningToItsEnd() {
        Round round = play(Host.FAIR, 5, 12, 0, 1, 9, 14, 11, 12);
        assertThat(IntStream.rangeClosed(0, 5).mapToObj(turn -> Moment.of(round.before(turn), true)))
                .containsExactly(
                        Moment.OPENING, Moment.DODGED, Moment.NARROWED, Moment.NARROWED, Moment.LAST_GUESS, Moment.WON);
        assertThat(Moment.of(play(Host.FAIR, 5, 12, 0, 10, 14), true)).isEqualTo(Moment.CORNERED);
    }

    @Test
    void withoutHelpAPoorGuessLooksLikeAGoodOne() {
        assertThat(Moment.of(play(Host.FAIR, 5, 12, 0, 1), false)).isEqualTo(Moment.NARROWED);
    }

    @Test
    void theLiarIsCaughtOnlyOnTheTurnThatShowsIt() {
        assertThat(Moment.of(play(Host.LIAR, 7, 3, 0, 9), true)).isEqualTo(Moment.NARROWED);
        assertThat(Moment.of(play(Host.LIAR, 7, 3, 0, 9, 10), true)).isEqualTo(Moment.CAUGHT);
        assertThat(Moment.of(play(Host.LIAR, 7, 3, 0, 9, 10, 8), true)).isEqualTo(Moment.NARROWED);
    }

    @Test
    void aLossIsNearOnlyNextToTheSecretOrWithOneValueLeft() {
        assertThat(Moment.of(play(Host.FAIR, 1, 12, 0, 11), true)).isEqualTo(Moment.NEAR_MISS);
        assertThat(Moment.of(play(Host.FAIR, 1, 12, 0, 10), true)).isEqualTo(Moment.LOST);
        assertThat(Moment.of(play(Host.FAIR, 3, 12, 0, 11, 13, 0), true)).isEqualTo(Moment.NEAR_MISS);
    }
}
