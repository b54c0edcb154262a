package hunch.core.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordCoachTest {
    private static final Scale TWELVE =
            WordScale.of(WordList.parse("ant bee cat dog eel fox goat hen ibis jay kiwi lamb", Alphabet.EN));

    @ParameterizedTest
    @CsvSource({
        "9, eel, BEST, 100",
        "9, hen, BEST, 100",
        "9, dot, BEST, 100",
        "9, dog, SOUND, 75",
        "9, bat, SOUND, 25",
        "9, ant, SOUND, 0",
        "9, zebra, SOUND, 0",
        "4, eel, BEST, 100",
        "4, dot, RISKY, 100",
        "4, end, BEST, 100",
        "4, dog, RISKY, 75"
    })
    void theMiddleThirdOfTheSecretsIsBest(int allowed, String word, Grade grade, int skill) {
        Round round = played(allowed, "kiwi", word);
        assertThat(Coach.review(round).grades()).containsExactly(grade);
        assertThat(Coach.review(round).skill()).hasValue(skill);
    }

    @ParameterizedTest
    @CsvSource({"aardvark, SOUND", "ant, BEST", "apple, BEST", "bee, BEST", "zebra, SOUND"})
    void aWordWithEverySecretOnOneSideIsNeverBest(String word, Grade grade) {
        Scale two = WordScale.of(WordList.parse("ant bee", Alphabet.EN));
        var setup = new Setup(new Rules(two, 9, Host.FAIR), two.parse("bee"), 0);
        assertThat(Coach.review(Round.replay(setup, List.of(two.parse(word)))).grades())
                .containsExactly(grade);
    }

    @Test
    void onlyAWordOutsideTheGapIsWasted() {
        Round round = played(9, "lamb", "goat", "kiwi", "kite", "lake", "lamb");
        assertThat(Coach.review(round).grades())
                .containsExactly(Grade.BEST, Grade.BEST, Grade.WASTED, Grade.SOUND, Grade.BEST);
        assertThat(Coach.review(round).skill()).hasValue(67);
    }

    @Test
    void adviceAndAveragesAreAboutTheSecrets() {
        Advice advice = Coach.advise(played(9, "kiwi"));
        assertThat(advice.best()).isEqualTo(new Span(TWELVE.parse("eel"), TWELVE.parse("hen")));
        assertThat(TWELVE.label(advice.hint())).isEqualTo("fox");
        assertThat(Coach.justEnough(TWELVE, Host.FAIR).guesses()).isEqualTo(4);
        assertThat(Coach.averageGuesses(TWELVE)).isCloseTo(37 / 12.0, within(1e-9));
    }

    @Test
    void luckAveragesZeroAfterAGuessThatIsNoSecret() {
        double total = 0;
        for (int index = 0; index < TWELVE.secrets().count(); index++) {
            total += Coach.review(played(9, TWELVE.label(TWELVE.secrets().get(index)), "cup"))
                    .luck()
                    .orElseThrow();
        }
        assertThat(total).isCloseTo(0, within(1e-9));
    }

    /** The player knows nothing of which words are secrets, and misses the middle of the gap by up to a sixth. */
    @Test
    @Exhaustive
    void halvingTheDictionaryByEyeIsGoodPlay() {
        var random = new SplittableRandom(14);
        var skills = new IntSummaryStatistics();
        for (int game = 0; game < 200; game++) {
            Round round = Round.start(Setup.random(Rules.classic(Scale.Kind.WORD), random));
            while (!round.isOver()) {
                Span gap = round.candidates().gap();
                round = Rounds.guess(round, gap.first() + (int) (gap.size() * random.nextDouble(1 / 3.0, 2 / 3.0)));
            }
            Coach.review(round).skill().ifPresent(skills::accept);
        }
        assertThat(skills.getAverage()).isGreaterThan(Coach.GOOD_SKILL);
    }

    @Test
    void theSeekerAndPuzzlesWorkAmongWordsToo() {
        Seeker seeker = Seeker.start(TWELVE, false).answer(Clue.TOO_LOW);
        assertThat(TWELVE.label(seeker.turns().get(0).guess())).isEqualTo("fox");
        assertThat(TWELVE.label(seeker.guess())).isEqualTo("ibis");

        var puzzle = new Puzzle(played(4, "kiwi"));
        assertThat(puzzle.keepsWin(TWELVE.parse("end"))).isTrue();
        assertThat(puzzle.keepsWin(TWELVE.parse("dot"))).isFalse();
    }

    private static Round played(int allowed, String secret, String... guesses) {
        return Round.replay(
                new Setup(new Rules(TWELVE, allowed, Host.FAIR), TWELVE.parse(secret), 0),
                Stream.of(guesses).map(TWELVE::parse).toList());
    }
}
