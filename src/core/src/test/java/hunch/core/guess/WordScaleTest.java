package hunch.core.guess;

import static hunch.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.Exhaustive;
import hunch.core.Rounds;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordScaleTest {
    private static final WordScale WORDS = WordScale.BUILT_IN;
    private static final Rules CLASSIC = Rules.classic(Scale.Kind.WORD);

    private static WordScale own(String text, Alphabet alphabet) {
        return WordScale.of(WordList.parse(text, alphabet));
    }

    private static Round played(Scale scale, String secret, String... guesses) {
        return Round.replay(
                new Setup(new Rules(scale, 20, Host.FAIR), scale.parse(secret), 0),
                Stream.of(guesses).map(scale::parse).toList());
    }

    private static List<String> left(Round round) {
        Candidates left = round.candidates();
        return IntStream.range(0, left.count())
                .mapToObj(index -> round.rules().scale().label(left.get(index)))
                .toList();
    }

    private static Round halve(Setup setup) {
        Round round = Round.start(setup);
        while (!round.isOver()) {
            round = Rounds.guess(
                    round, round.candidates().get(round.candidates().count() / 2));
        }
        return round;
    }

    @ParameterizedTest
    @CsvSource({
        "DE, Straße Maße Masse, STRASSE, straße",
        "DE, Straße Maße Masse, masse, masse",
        "DE, Straße Maße Masse, Maße, maße",
        "DE, Mutter Mütter, mütter, mütter",
        "ES, papa papá, papa, papa",
        "ES, papa papá, pap´a, papá",
        "RU, ёж ель, еж, ёж"
    })
    void theExactSpellingComesBeforeOneThatMayStandForIt(Alphabet alphabet, String list, String typed, String word) {
        WordScale scale = own(list, alphabet);

        assertThat(scale.label(scale.parse(typed))).isEqualTo(word);
    }

    @Test
    void anUmlautOrAnAccentThatTellsTwoWordsApartMustBeTyped() {
        assertRefused(() -> own("Apfel Bär", Alphabet.DE).parse("Bar"), new Refusal.NotOnList("bar", "apfel", "bär"));
        assertRefused(() -> own("ποτέ πότε", Alphabet.EL).parse("ποτε"), new Refusal.NotOnList("ποτε", "ποτέ", "πότε"));
    }

    @ParameterizedTest
    @CsvSource({"nooze, noose", "coffim, coffin", "shotgum, shotgun", "stonned, stoned", "cigarete, cigarette"})
    void onlyWordsChosenForAChildAreSuggested(String typed, String unfit) {
        assertThatThrownBy(() -> WORDS.parse(typed))
                .isInstanceOf(RefusedException.class)
                .hasMessageNotContaining(unfit);
    }

    @Test
    @Exhaustive
    void halvingFindsEverySecretWithinTheClassicGuesses() {
        assertThat(CLASSIC).isEqualTo(new Rules(WORDS, 20, Host.FAIR));
        for (int index = 0; index < WORDS.secrets().count(); index++) {
            Round round = halve(new Setup(CLASSIC, WORDS.secrets().get(index), 0));
            assertThat(round.status()).isEqualTo(Round.Status.WON);
            assertThat(round.turns()).hasSizeLessThanOrEqualTo(12);
        }
    }

    @Test
    void trickyIsCorneredIntoASecretWord() {
        Round round = halve(new Setup(new Rules(WORDS, 20, Host.TRICKY), 0, 7));
        assertThat(round.turns()).hasSize(12);
        assertThat(WORDS.secrets().contains(round.answer())).isTrue();
        assertRefused(() -> new Rules(own("cat dog", Alphabet.ES), 5, Host.LIAR), new Refusal.NoLiarInWord());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "colour",
                "color",
                "geese",
                "running",
                "realise",
                "realize",
                "monday",
                "zyzzyvas",
                "app",
                "admin",
                "maths",
                "london",
                "youtube"
            })
    void anyRealWordIsAGuessInAnyCase(String word) {
        assertThat(WORDS.label(WORDS.parse(" " + word.toUpperCase(Locale.ROOT) + "\t"), Locale.US))
                .isEqualTo(word);
    }

    @Test
    void anUnknownWordIsAnsweredWithAFamiliarWordFromEachSide() {
        assertRefused(() -> WORDS.parse("Lamq"), new Refusal.MisspelledWord("lamq", "lamps", "land", "lamp"));
        assertRefused(() -> WORDS.parse("zzzzzz"), new Refusal.UnknownWord("zzzzzz", "zucchini", "zucchinis"));
        assertRefused(() -> WORDS.parse("murderz"), new Refusal.UnknownWord("murderz", "munching", "muscle"));
        assertRefused(() -> WORDS.parse("two Words"), new Refusal.NotAWord("two Words", "a", "z"));
        assertRefused(() -> WORDS.parse("a".repeat(1001)), new Refusal.TooLong(1000));
        assertRefused(() -> WORDS.parse("café"), new Refusal.NotAWord("café", "a", "z"));
    }

    @ParameterizedTest
    @CsvSource({
        "rabit, rabbit",
        "recieve, receive",
        "untill, until",
        "skhool, school",
        "elephan, elephant",
        "lephant, elephant",
        "elephatn, elephant",
        "gardenz, garden",
        "abdomem, abdomen"
    })
    void aSlipIsAnsweredWithTheWordThatWasLikelyMeant(String typed, String meant) {
        assertThatThrownBy(() -> WORDS.parse(typed))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(((Refusal.MisspelledWord) refused.refusal()).meant())
                                .isEqualTo(meant));
    }

    @Test
    void slipsAreLookedForUpToTheLongestWord() {
        String longest = "b".repeat(WordList.LONGEST_WORD);
        WordScale scale = own("zzzzzz, " + longest, Alphabet.EN);
        assertRefused(
                () -> scale.parse(longest.substring(1) + "c"),
                new Refusal.MisspelledWord(longest.substring(1) + "c", longest, "be", longest));
        assertRefused(() -> scale.parse(longest + "c"), new Refusal.UnknownWord(longest + "c", longest, "be"));
    }

    @Test
    void onlySecretsAreCountedButEveryWordInTheGapIsOpen() {
        Round round = played(WORDS, "pear", "peaches", "pebbles");
        assertThat(left(round)).containsExactly("peacock", "peak", "peanut", "pear", "pearl", "pebble");
        assertThat(round.candidates().gap())
                .isEqualTo(new Span(WORDS.parse("peaches") + 1, WORDS.parse("pebbles") - 1));
        assertThat(round.candidates().standing(WORDS.parse("pears"))).isEqualTo(Candidates.Standing.OPEN);
        assertThat(round.candidates().standing(WORDS.parse("peach"))).isEqualTo(Candidates.Standing.OUT);
        assertThatThrownBy(() -> played(WORDS, "pears")).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aRandomSecretIsOneOfTheSecrets() {
        var rules = new Rules(own("cat dog", Alphabet.EN), 5, Host.FAIR);
        var random = new SplittableRandom(1);
        assertThat(Stream.generate(() ->
                                rules.scale().label(Setup.random(rules, random).secret()))
                        .limit(20))
                .containsOnly("cat", "dog");
    }

    @ParameterizedTest
    @CsvSource({
        "pear, peach pebble, pe",
        "pear, pea pears, pea",
        "pear, lamp quiz, ''",
        "pear, pea, ''",
        "pear, quiz, ''",
        "ant, apple, a",
        "zoo, zebra, z",
        "pearl, pear pearly, pear"
    })
    void theGuessesShowHowTheSecretStarts(String secret, String guesses, String start) {
        assertThat(WORDS.sharedStart(played(WORDS, secret, guesses.split(" ", -1))
                        .candidates()
                        .gap()))
                .isEqualTo(start);
    }

    @ParameterizedTest
    @CsvSource({
        "lamp pen, '', lmnop",
        "lamp pen, L, abcdefghijklmnopqrstuvwxyz",
        "lamp pen, la, mnopqrstuvwxyz",
        "lamp pen, pe, abcdefghijklm",
        "lamp pen, k, ''",
        "lamp pen, 7, ''",
        "lamp, '', lmnopqrstuvwxyz",
        "pen, '', abcdefghijklmnop"
    })
    void theGuessesShowWhichLetterMayComeNext(String guesses, String typed, String next) {
        Span gap = played(WORDS, "pear", guesses.split(" ", -1)).candidates().gap();
        assertThat(Alphabet.EN
                        .letters()
                        .chars()
                        .mapToObj(Character::toString)
                        .filter(letter -> WORDS.mayStartWith(gap, typed + letter))
                        .collect(Collectors.joining()))
                .isEqualTo(next);
    }

    @Test
    void anEnglishListsWordsAreTheSecretsAmongTheDictionarys() {
        WordScale scale = own("zzzzzz, Pear, don't, aaaa, lampx, dog", Alphabet.EN);
        assertThat(scale.size()).isEqualTo(WORDS.size() + 4);
        assertThat(left(played(scale, "pear"))).containsExactly("aaaa", "dog", "don't", "lampx", "pear", "zzzzzz");
        assertThat(left(played(scale, "pear", "donkey", "zoo"))).containsExactly("don't", "lampx", "pear");
        assertThat(scale.parse("LAMPX")).isBetween(scale.parse("lamps") + 1, scale.parse("lance") - 1);
        assertThat(scale.label(scale.parse("don\u2019t"))).isEqualTo("don't");
        assertThat(scale.label(scale.parse("zoo"))).isEqualTo("zoo");
        assertRefused(() -> scale.parse("lampy"), new Refusal.MisspelledWord("lampy", "lampx", "land", "lampx"));
    }

    @Test
    void inOtherAlphabetsOnlyTheListMayBeGuessed() {
        WordScale scale = own("oso, ñu, árbol, nube", Alphabet.ES);
        assertThat(scale.size()).isEqualTo(4);
        assertThat(scale.parse("ARBOL")).isZero();
        assertThat(scale.parse("~nu")).isEqualTo(2);
        assertThat(left(played(scale, "ñu", "árbol"))).containsExactly("nube", "ñu", "oso");
        assertRefused(() -> scale.parse("nuez"), new Refusal.NotOnList("nuez", "nube", "ñu"));
        assertRefused(() -> scale.parse("abeja"), new Refusal.NotOnList("abeja", "árbol", "nube"));
    }

    @Test
    void scalesWithTheSameWordsAreEqual() {
        WordScale scale = own("cat dog", Alphabet.EN);
        assertThat(scale).isEqualTo(own("Pets:\nDOG\ncat", Alphabet.EN)).hasSameHashCodeAs(own("dog cat", Alphabet.EN));
        assertThat(scale).isNotIn(WORDS, own("cat dog", Alphabet.ES), own("cat cow", Alphabet.EN), Scale.LETTERS);
        assertThat(scale).doesNotHaveSameHashCodeAs(WORDS).hasToString("2 words in en");
        assertThat(scale.ownList()).map(WordList::text).contains("cat,dog");
        assertThat(WORDS).hasToString("Words");
        assertThat(WORDS.ownList()).isEmpty();
        assertThat(WORDS.kind()).isEqualTo(Scale.Kind.WORD);
    }

    @Test
    void onlyTheWordsJustOutsideAGapSayHowItStarts() {
        WordScale scale = own("ala, casa, cebra, cena, cine, oso", Alphabet.ES);
        var between = new Span(scale.parse("cebra"), scale.parse("cena"));
        assertThat(scale.sharedStart(between)).isEqualTo("c");
        assertThat(scale.sharedStart(new Span(scale.parse("casa"), scale.parse("cena"))))
                .isEmpty();
        assertThat(scale.sharedStart(new Span(scale.parse("cebra"), scale.parse("cine"))))
                .isEmpty();
        assertThat(Stream.of("car", "cas", "casa", "ci", "cine", "co")
                        .filter(start -> scale.mayStartWith(between, start)))
                .containsExactly("cas", "casa", "ci");
    }

    @Test
    void theFirstWordOfAListCanBeANeighbour() {
        assertRefused(
                () -> own("ala, casa, oso", Alphabet.ES).parse("boca"), new Refusal.NotOnList("boca", "ala", "casa"));
    }

    @Test
    void aStressMarkAloneIsNoWord() {
        assertRefused(() -> own("да, нет", Alphabet.RU).parse("\u0301"), new Refusal.NotAWord("\u0301", "а", "я"));
    }
}
