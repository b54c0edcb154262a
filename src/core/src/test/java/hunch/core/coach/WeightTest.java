package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightTest {

    /** Turns as "10> 13<": the secret is said to be above 10 and below 13. */
    private static Candidates after(int size, String turns) {
        Candidates left = Position.opening(liar(size)).left();
        for (String turn : turns.split(" ", -1)) {
            if (!turn.isEmpty()) {
                int guess = Integer.parseInt(turn.substring(0, turn.length() - 1));
                left = left.after(guess - 1, turn.endsWith(">") ? Clue.TOO_LOW : Clue.TOO_HIGH);
            }
        }
        return left;
    }

    private static Rules liar(int size) {
        return new Rules(new Scale.Numbers(1, size), Rules.MAX_GUESSES, Host.LIAR);
    }

    @ParameterizedTest
    @CsvSource({
        "20,'','[10, 11]'",
        "20,10>,[13]",
        "40,20>,[26]",
        "10,7>,'[6, 8]'",
        "20,10> 13<,[11]",
        "17,8> 9<,[10]",
        "12,7> 9<,[6]",
        "20,20>,[10]",
        "30,8> 22< 15>,[19]"
    })
    void theMiddleHasTheLightestHeavierSide(int size, String turns, String middles) {
        assertThat(Weight.middles(after(size, turns)).stream()
                        .map(position -> position + 1)
                        .toList())
                .hasToString(middles);
    }

    @Test
    void eachSideCountsItsOpenAndDoubtedValues() {
        Candidates left = after(20, "10>");
        assertThat(Weight.below(left, 12)).isEqualTo(new Weight(2, 9));
        assertThat(Weight.above(left, 12)).isEqualTo(new Weight(7, 0));
        assertThat(Weight.below(left, 9)).isEqualTo(new Weight(0, 9));
        assertThat(Weight.above(left, 9)).isEqualTo(new Weight(10, 0));
        assertThat(new Weight(2, 9).halves()).isEqualTo(13);
    }

    @ParameterizedTest
    @CsvSource({"10,6,6", "15,7,6", "20,7,7", "25,8,7", "26,8,8", "30,8,8", "40,9,8", "43,9,8", "50,9,9"})
    void theMethodIsLevelWithBestPlayAtSomeSizes(int size, int method, int best) {
        assertThat(Weight.guessesNeeded(after(size, ""))).isEqualTo(method);
        assertThat(Coach.prospect(liar(size)).needed()).isEqualTo(best);
    }

    @Test
    void theMethodIsNeverMoreThanOneGuessBehind() {
        for (int size = 2; size <= Rules.MAX_LIAR_SIZE; size++) {
            assertThat(Weight.guessesNeeded(after(size, ""))
                            - Coach.prospect(liar(size)).needed())
                    .as("1 to %d", size)
                    .isBetween(0, 1);
        }
    }
}
