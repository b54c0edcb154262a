package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Rounds;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakeTest {
    @ParameterizedTest
    @CsvSource({
        "FAIR, 20, 5, 19, 1 2 3 4 5, COUNTING COUNTING COUNTING COUNTING -, COUNTING",
        "FAIR, 20, 5, 2, 10 9 8 4 2, - COUNTING COUNTING - -, COUNTING",
        "FAIR, 20, 5, 19, 1 2 12, OFF_CENTRE OFF_CENTRE -, OFF_CENTRE",
        "FAIR, 20, 5, 19, 1 3 5, OFF_CENTRE OFF_CENTRE OFF_CENTRE, OFF_CENTRE",
        "FAIR, 20, 5, 2, 10 11 12 5, - IGNORING_ANSWERS IGNORING_ANSWERS -, IGNORING_ANSWERS",
        "FAIR, 20, 5, 10, 2 5 9 3 4, OFF_CENTRE OFF_CENTRE - IGNORING_ANSWERS IGNORING_ANSWERS, IGNORING_ANSWERS",
        "FAIR, 20, 5, 19, 4 3, OFF_CENTRE IGNORING_ANSWERS, IGNORING_ANSWERS",
        "FAIR, 20, 5, 12, 5 13, - -,",
        "FAIR, 17, 9, 12, 4, OFF_CENTRE, OFF_CENTRE",
        "FAIR, 14, 9, 12, 4, -,",
        "LIAR, 40, 8, 40, 20 30, - FORGETTING_DOUBTED, FORGETTING_DOUBTED",
        "LIAR, 40, 8, 40, 20 26, - -, ",
        "LIAR, 40, 8, 40, 20 34, - FORGETTING_DOUBTED, FORGETTING_DOUBTED",
        "LIAR, 40, 8, 40, 20 35, - OFF_CENTRE, OFF_CENTRE",
        "LIAR, 40, 8, 40, 20 10, - CHASING_DOUBTED, CHASING_DOUBTED",
        "LIAR, 40, 8, 1, 21 7, - FORGETTING_DOUBTED, FORGETTING_DOUBTED",
        "LIAR, 40, 8, 1, 21 6, - OFF_CENTRE, OFF_CENTRE",
        "LIAR, 40, 8, 1, 21 31, - CHASING_DOUBTED, CHASING_DOUBTED",
        "LIAR, 40, 8, 40, 38 2, OFF_CENTRE OFF_CENTRE, OFF_CENTRE",
        "LIAR, 40, 8, 40, 16, OFF_CENTRE, OFF_CENTRE"
    })
    void namesEachPoorGuessAndTheCostliestHabit(
            Host host, int size, int allowed, int secret, String guesses, String each, Mistake costliest) {
        Round round = Rounds.played(
                Rounds.upTo(size, allowed, host), secret, Rounds.NO_LIE, SkillAndLuckTest.values(guesses));
        assertThat(IntStream.range(0, round.turns().size())
                        .mapToObj(turn -> Coach.review(round)
                                .guesses()
                                .get(turn)
                                .mistake()
                                .map(Mistake::name)
                                .orElse("-")))
                .containsExactly(each.split(" "));
        assertThat(Coach.review(round).mistake()).isEqualTo(Optional.ofNullable(costliest));
    }

    @ParameterizedTest
    @CsvSource({"5, 12, 2 10 12, 0", "5, 2, 10 9 1 2, 1", "9, 20, 10 12 13 20, 2", "5, 1, 10 5 2 1, 0"})
    void theGuessThatMatteredMost(int allowed, int secret, String guesses, int turn) {
        Round round = Rounds.played(Rounds.upTo(20, allowed, Host.FAIR), secret, 0, SkillAndLuckTest.values(guesses));
        assertThat(Coach.review(round).turningPoint()).isEqualTo(turn);
    }
}
