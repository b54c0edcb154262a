package hunch.core.challenge;

import static hunch.core.Refusals.assertRefused;
import static hunch.core.challenge.Pupils.CLASSIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.tuple;

import hunch.core.Exhaustive;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssignmentTest {
    /** Promised for good: a failure here breaks assignments that teachers have set. */
    @Test
    void pinnedCodesAndSecrets() {
        assertThat(CLASSIC.code()).isEqualTo("AMVMX-RF67J-V4");
        assertThat(new Assignment(new Rules(new Scale.Numbers(-500, 500), 12, Host.TRICKY), 10, true, 16_383).code())
                .isEqualTo("6Y4M6-MV28D-MFCF7-X4C");
        assertThat(CLASSIC.setups(PlayerName.of("Ada Lovelace")))
                .extracting(Setup::secret, Setup::seed)
                .containsExactly(tuple(13, 418), tuple(7, 896), tuple(4, 64));
    }

    @Property(seed = "5")
    void everyAssignmentComesBack(
            @ForAll Host host,
            @ForAll @IntRange(min = -1_000_000_000, max = 999_000_000) int from,
            @ForAll @IntRange(min = 1, max = 1_000_000) int size,
            @ForAll @IntRange(min = 1, max = 30) int guesses,
            @ForAll @IntRange(min = 1, max = 10) int rounds,
            @ForAll boolean help,
            @ForAll @IntRange(max = Assignment.SERIALS - 1) int serial) {
        int last = from + (size - 1) % (host == Host.LIAR ? 100 : size);
        Scale scale = serial % 4 == 0 ? Scale.LETTERS : new Scale.Numbers(from, last);
        var assignment = new Assignment(new Rules(scale, guesses, host), rounds, help, serial);
        assertThat(Assignment.parse("Homework: " + assignment.code() + ".")).isEqualTo(assignment);
    }

    @Test
    void theSamePupilGetsTheSameSecretsHoweverTheNameIsTyped() {
        assertThat(CLASSIC.setups(PlayerName.of(" ZOE\u0308  li")))
                .isEqualTo(CLASSIC.setups(PlayerName.of("Zo\u00eb Li")));
    }

    @Test
    @Exhaustive
    void neighboursGetEverySecretEquallyOften() {
        long[] counts = new long[20];
        for (int pupil = 0; pupil < 2000; pupil++) {
            CLASSIC.setups(PlayerName.of("Pupil " + pupil)).forEach(setup -> counts[setup.secret()]++);
        }
        assertThat(LongStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(240L, 360L));
    }

    @Test
    void eachKindOfCodeIsRefusedInPlaceOfTheOther() {
        assertRefused(() -> Assignment.parse("92MH4-TK2YJ"), new Refusal.CodeIsRound());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 11})
    void thereAreOneToTenRounds(int rounds) {
        assertRefused(() -> new Assignment(CLASSIC.rules(), rounds, false, 0), new Refusal.RoundCount(10));
    }

    @Test
    void aSerialMustFitItsField() {
        assertThatExceptionOfType(IndexOutOfBoundsException.class)
                .isThrownBy(() -> new Assignment(CLASSIC.rules(), 1, false, Assignment.SERIALS));
    }

    /** The steps are the places of the version, the purpose, the shape and the host. */
    @ParameterizedTest
    @ValueSource(longs = {4096, 4096 * 8, 4096L * 8 * 4 * 320 * 7, 4096L * 8 * 4 * 320 * 8 * 3})
    void aCodeFromANewerHunchSaysSo(long step) {
        BigInteger newer = CodeLayout.pack(CLASSIC).add(BigInteger.valueOf(step));
        assertRefused(() -> ChallengeCode.find("Code: " + CodeText.CHALLENGE.write(newer)), new Refusal.CodeUnknown());
    }

    @Test
    void oneOnOwnWordsHasAPinnedIdAndNoCode() {
        WordList words = WordList.parse("otter, beetle, ocean, tide", Alphabet.EN);
        var spelling = new Assignment(new Rules(WordScale.of(words), 5, Host.TRICKY), 2, true, 7);

        assertThat(spelling.id()).isEqualTo("2F7YT-6H74Y-8C/e33a23dd916bcf51");
        assertThat(Assignment.withId(spelling.id(), Optional.of(words))).isEqualTo(spelling);
        assertRefused(spelling::code, new Refusal.ListNotInCode());
        assertRefused(() -> Assignment.withId(spelling.id(), Optional.empty()), new Refusal.CodeUnknown());
        assertRefused(
                () -> Assignment.withId(spelling.id(), Optional.of(WordList.parse("otter, beetle", Alphabet.EN))),
                new Refusal.CodeUnknown());
        assertThat(spelling.shuffledWords(PlayerName.of("Ana")))
                .containsExactlyInAnyOrderElementsOf(words.words())
                .isNotEqualTo(words.words());
    }
}
