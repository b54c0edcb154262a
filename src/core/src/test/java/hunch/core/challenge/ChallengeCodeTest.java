package hunch.core.challenge;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeCodeTest {
    private static final String ALPHABET = "2346789ACDFHJKMNPRTVWXY";
    private static final Setup CLASSIC = new Setup(Rules.classic(Scale.Kind.NUMBER), 11, 700);

    /** These are promised for good: a failure here breaks codes that people have handed out. */
    @ParameterizedTest
    @CsvSource({
        "92MH4-TK2YJ, 1, 20, 5, FAIR, 11, 700",
        "PDDJK-PFYHY, 1, 31, 5, TRICKY, 0, 3",
        "6AMDV-RH8J8, 1, 100, 10, LIAR, 41, 33",
        "4A28T-DDWA9-99P7Y-NY376-8WA, -1000000000, -999000001, 20, FAIR, 999999, 1023",
        "9363M-7HAFX-7HKW, 7, 135, 30, FAIR, 128, 0",
        "TMJT2-7W9249, 0, 127, 1, FAIR, 5, 5"
    })
    void pinnedNumberCodes(String code, int from, int to, int guesses, Host host, int secret, int seed) {
        var setup = new Setup(new Rules(new Scale.Numbers(from, to), guesses, host), secret, seed);
        assertThat(new Challenge.Single(setup).code()).isEqualTo(code);
        assertThat(ChallengeCode.find(code)).isEqualTo(new Challenge.Single(setup));
    }

    @Test
    void pinnedLetterCode() {
        assertThat(ChallengeCode.find("P4D83-RDXM8"))
                .isEqualTo(new Challenge.Single(new Setup(Rules.classic(Scale.Kind.LETTER), 16, 9)));
    }

    @Property(seed = "7")
    void everySetupComesBack(
            @ForAll Host host,
            @ForAll @IntRange(min = -1_000_000_000, max = 999_000_000) int from,
            @ForAll @IntRange(min = 1, max = 1_000_000) int size,
            @ForAll @IntRange(min = 1, max = 30) int guesses,
            @ForAll long seed) {
        int last = from + (size - 1) % (host == Host.LIAR ? 100 : size);
        Scale scale = seed % 4 == 0 ? Scale.LETTERS : new Scale.Numbers(from, last);
        Setup setup = Setup.random(new Rules(scale, guesses, host), new SplittableRandom(seed));
        assertThat(ChallengeCode.find(new Challenge.Single(setup).code())).isEqualTo(new Challenge.Single(setup));
    }

    @ParameterizedTest
    @EnumSource(names = {"NUMBER", "LETTER"})
    void classicCodesHaveTenCharacters(Scale.Kind kind) {
        Rules rules = Rules.classic(kind);
        assertThat(new Challenge.Single(new Setup(rules, rules.scale().size() - 1, 1023)).code())
                .matches("\\w{5}-\\w{5}");
    }

    @ParameterizedTest
    @CsvSource({"FFH7Y-AC2W2-XJ, ES, 14, FAIR", "X9J6C-MFX6H-PM, UK, 32, LIAR"})
    void pinnedCodesOfOtherAlphabets(String code, Alphabet alphabet, int secret, Host host) {
        var setup = new Setup(new Rules(Scale.letters(alphabet), 8, host), secret, 77);
        assertThat(new Challenge.Single(setup).code()).isEqualTo(code);
        assertThat(ChallengeCode.find(code)).isEqualTo(new Challenge.Single(setup));
    }

    @ParameterizedTest
    @CsvSource({
        "HY7VX-FYRRW-WX9, pear, 20, 0, 0",
        "C8KFY-NTC7D-3RR, lamp, 12, 1023, 0",
        "MHTXY-MAXVC-8WP, zoo, 30, 5, 0",
        "9P23M-PXAT2-PNC, pear, 20, 0, 1"
    })
    void pinnedWordCodes(String code, String word, int guesses, int seed, int edition) {
        WordScale words = WordScale.BUILT_IN.inEdition(edition);
        var setup = new Setup(new Rules(words, guesses, Host.FAIR), words.parse(word), seed);
        assertThat(new Challenge.Single(setup).code()).isEqualTo(code);
        assertThat(ChallengeCode.find(code)).isEqualTo(new Challenge.Single(setup));
    }

    @Property(seed = "8", tries = 200)
    void everyAlphabetAndWordComesBack(@ForAll Alphabet alphabet, @ForAll boolean tricky, @ForAll long seed) {
        for (Scale scale : List.of(Scale.letters(alphabet), WordScale.BUILT_IN)) {
            var rules = new Rules(scale, 20, tricky ? Host.TRICKY : Host.FAIR);
            Setup setup = Setup.random(rules, new SplittableRandom(seed));
            assertThat(ChallengeCode.canCarry(rules)).isTrue();
            assertThat(ChallengeCode.find(new Challenge.Single(setup).code())).isEqualTo(new Challenge.Single(setup));
            var assignment = new Assignment(rules, 2, tricky, 9);
            assertThat(ChallengeCode.find(assignment.code())).isEqualTo(assignment);
        }
    }

    @Test
    void anOwnListCannotTravelInACode() {
        var rules = new Rules(WordScale.of(WordList.parse("fig, lime, pear", Alphabet.EN)), 5, Host.FAIR);
        assertThat(ChallengeCode.canCarry(rules)).isFalse();
        assertRefused(
                () -> new Challenge.Single(Setup.random(rules, new SplittableRandom(1))).code(),
                new Refusal.ListNotInCode());
        assertRefused(() -> new Assignment(rules, 3, false, 0).code(), new Refusal.ListNotInCode());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 15})
    void aLaterAlphabetOrWordListIsNotPlayedAsAnother(int later) {
        long place = 4096L * 8 * 4 * 8 * 8 * 30;
        for (Scale scale :
                List.of(Scale.letters(Alphabet.values()[Alphabet.values().length - 1]), WordScale.BUILT_IN)) {
            BigInteger packed =
                    CodeLayout.pack(new Challenge.Single(new Setup(new Rules(scale, 5, Host.TRICKY), 0, 0)));
            String code = CodeText.CHALLENGE.write(packed.add(BigInteger.valueOf(later * place)));
            assertRefused(() -> ChallengeCode.find(code), new Refusal.CodeUnknown());
        }
    }

    @Test
    void caseSpacesAndDashesDoNotMatter() {
        String typed = String.join(
                        " ",
                        new Challenge.Single(CLASSIC)
                                .code()
                                .toLowerCase(Locale.ROOT)
                                .split(""))
                .replace('-', '\u2013');
        assertThat(ChallengeCode.find(typed)).isEqualTo(new Challenge.Single(CLASSIC));
    }

    @Test
    void everySlipOfOneCharacterIsCaught() {
        String code = new Challenge.Single(CLASSIC).code().replace("-", "");
        var typos = new HashSet<String>();
        for (int at = 0; at < code.length(); at++) {
            String head = code.substring(0, at);
            String tail = code.substring(at + 1);
            typos.add(head + tail);
            if (!tail.isEmpty()) {
                typos.add(head + tail.charAt(0) + code.charAt(at) + tail.substring(1));
            }
            for (char other : ALPHABET.toCharArray()) {
                typos.add(head + other + tail);
                typos.add(head + other + code.substring(at));
            }
        }
        typos.remove(code);
        assertThat(typos)
                .hasSizeGreaterThan(400)
                .allSatisfy(typo -> assertRefused(() -> ChallengeCode.find(typo), new Refusal.CodeTypo()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Code: 92MH4-TK2YJ.",
                "Hunch: Number, 1 to 20. Won in 4 of 5.\nCode: 92MH4-TK2YJ\nTry that!",
                "a hard 92mh4 tk2yj a day",
                "\"92MH4TK2YJ\"",
                "-92MH4-TK2YJ-",
                "> try 92MH4-\nTK2YJ, then PDDJK-PFYHY"
            })
    void aCodeIsFoundAmongOtherWords(String text) {
        assertThat(ChallengeCode.find(text)).isEqualTo(new Challenge.Single(CLASSIC));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Your well-known code: 92MH4-TK2YX.", "92MH4-TK2YJ-7", "7-92MH4-TK2YJ", "92MH4-TK2YJ7", "-"})
    void aSlipIsBlamedOnTheCodeAndNotOnTheWordsAroundIt(String text) {
        assertRefused(() -> ChallengeCode.find(text), new Refusal.CodeTypo());
    }

    @Test
    void aLookAlikeIsNamed() {
        assertRefused(() -> ChallengeCode.find("2346o-89ACD"), new Refusal.CodeCharacter("O"));
    }

    @ParameterizedTest
    @ValueSource(longs = {3 * 1024, 3 * 4 * 1024, Long.MAX_VALUE / 3 * 2})
    void aGameFromALaterReleaseIsNotPlayedAsAnother(long packed) {
        assertRefused(
                () -> ChallengeCode.find(CodeText.CHALLENGE.write(BigInteger.valueOf(packed))),
                new Refusal.CodeUnknown());
    }
}
