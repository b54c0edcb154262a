package hunch.core.challenge;

import static hunch.core.challenge.Pupils.CLASSIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import hunch.core.Exhaustive;
import hunch.core.Refusals;
import hunch.core.Rounds;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandInTest {
    private static final HandIn ADA = Pupils.halving(CLASSIC, "Ada Lovelace");
    private static final HandIn BO = Pupils.halving(CLASSIC, "Bo");

    /** Promised for good: a failure here breaks lines that pupils have handed in. */
    @Test
    void pinnedLines() {
        assertThat(ADA.line()).isEqualTo("Hunch [Ada Lovelace] C9PA3-H9ADK-YPVVTV");
        var helped = new Assignment(Rounds.upTo(50, 9, Host.LIAR), 2, true, 1);
        HandIn wild = Pupils.atRandom(helped, "Zo\u00eb", 3);
        assertThat(new HandIn(helped, wild.pupil(), wild.rounds(), Set.of(1)).code())
                .isEqualTo("3KPPC-H4JWA-XHWTC-C74A8-2996F-NJYMR-D4TX6");
    }

    @Test
    void pinnedWordLine() {
        WordScale editionZero = WordScale.BUILT_IN.inEdition(0);
        var words = new Assignment(new Rules(editionZero, 3, Host.FAIR), 1, false, 7);
        var bo = PlayerName.of("Bo");
        Round round = Round.replay(
                words.setups(bo).get(0),
                Stream.of("lamp", "aardvarks", "colour").map(editionZero::parse).toList());
        assertThat(words.code() + " " + editionZero.label(round.answer()) + " "
                        + new HandIn(words, bo, List.of(round), Set.of()).line())
                .isEqualTo("YYCHK-APAY6Y canary Hunch [Bo] 3V3P7-TVJ6D-PNNJY-X47RT-VH9N");
    }

    @Property(seed = "1", tries = 200)
    void everyPlayComesBack(
            @ForAll Host host,
            @ForAll @IntRange(min = 30, max = 100) int size,
            @ForAll @IntRange(min = 1, max = 30) int guesses,
            @ForAll @IntRange(min = 1, max = 10) int rounds,
            @ForAll boolean help,
            @ForAll long seed) {
        var assignment = new Assignment(Rounds.upTo(size, guesses, host), rounds, help, 0);
        HandIn played = Pupils.atRandom(assignment, "Kim", seed);
        var handIn = new HandIn(assignment, played.pupil(), played.rounds(), help ? Set.of(rounds - 1) : Set.of());
        assertThat(outcomes(assignment, handIn.line())).containsExactly(handIn);
    }

    @Test
    void theLongestLineComesBackWithASpaceAfterEveryCharacter() {
        var longest = new Assignment(Rounds.upTo(1_000_000, 30, Host.FAIR), 10, true, 0);
        HandIn handIn = Pupils.atRandom(longest, "Kim", 1);
        assertThat(outcomes(longest, "[Kim] " + String.join(" ", handIn.code().split(""))))
                .containsExactly(handIn);
    }

    @Property(seed = "2", tries = 300)
    void threeClassicRoundsCanBeCopiedByHand(@ForAll @IntRange(min = 0, max = 9999) int pupil) {
        assertThat(Pupils.halving(CLASSIC, "Pupil " + pupil).code().replace("-", ""))
                .hasSizeLessThanOrEqualTo(17);
        assertThat(Pupils.atRandom(CLASSIC, "Pupil " + pupil, pupil).code().replace("-", ""))
                .hasSizeLessThanOrEqualTo(30);
    }

    @Property(seed = "3", tries = 20)
    void aChangeOfAnyOneCharacterOfTheCodeIsRefused(@ForAll long seed) {
        String code = Pupils.atRandom(CLASSIC, "Kim", seed).code();
        for (int at = 0; at < code.length(); at++) {
            for (char other : "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ?".toCharArray()) {
                String changed = code.substring(0, at) + other + code.substring(at + 1);
                if (!changed.equals(code)) {
                    assertThat(faults("Hunch [Kim] " + changed)).as(changed).containsOnly(Finding.Fault.DAMAGED);
                }
            }
        }
    }

    @Test
    void onlyThePupilsOwnFinishedRoundsMakeAHandIn() {
        assertThatIllegalArgumentException().isThrownBy(() -> new HandIn(CLASSIC, ADA.pupil(), BO.rounds(), Set.of()));
        List<Round> unfinished =
                ADA.rounds().stream().map(round -> round.before(0)).toList();
        assertThatIllegalArgumentException().isThrownBy(() -> new HandIn(CLASSIC, ADA.pupil(), unfinished, Set.of()));
        List<Round> oneTooMany = Stream.concat(
                        ADA.rounds().stream(), unfinished.stream().limit(1))
                .toList();
        assertThatIllegalArgumentException().isThrownBy(() -> new HandIn(CLASSIC, ADA.pupil(), oneTooMany, Set.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\ufeffHand in: Hunch [Ada Lovelace] %s-%s-%s\r\n",
                "12/26/2026 9:01,(7b),\"Hunch [Ada Lovelace] %s-%s-%s\",yes",
                "> > Here (at last): Hunch [Ada\r\n> > Lovelace] %s-%s-\r\n> > %s\r\n> > Ada",
                "| Hunch\n| [Ada Lovelace]\n| %s-%s\n| -%s. Hard work",
                "Hunch [Ada Lovelace] %s-%s-%s- see you",
                "hunch (ada  lovelace) %s %s %s thanks",
                "[Ada\u00a0Lovelace]\u00a0%s\u00ad\u2011%s\t%s",
                "\uff28unch \uff3bAda Lovelace\uff3d%s%s%s"
            })
    void aLineIsFoundInWhateverSurroundsIt(String form) {
        assertThat(outcomes(CLASSIC, form.formatted((Object[]) ADA.code().split("-"))))
                .containsExactly(ADA);
    }

    @Test
    void aLineSurvivesAQuotedBreakAtAnyPlace() {
        String line = ADA.line();
        for (int at = 1; at < line.length(); at++) {
            assertThat(outcomes(
                            CLASSIC,
                            "> " + line.substring(0, at) + "\n> "
                                    + line.substring(at).toLowerCase(Locale.ROOT)))
                    .containsExactly(ADA);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "Ada [7b] (A)",
                "Li, \"Bo\"",
                "\"\"",
                "\u674e\u96f7",
                "Hunch [x",
                "\u0645\u06cc\u200c\u0646\u0627"
            })
    void anyNameComesBackFromTextAndFromCsv(String name) {
        HandIn handIn = Pupils.halving(CLASSIC, name);
        String both = handIn.line() + "\n\"" + handIn.line().replace("\"", "\"\"") + "\"";
        assertThat(outcomes(CLASSIC, both))
                .map(found -> ((HandIn) found).line())
                .containsExactly(handIn.line(), handIn.line());
    }

    @Test
    void eachBadLineIsNamedAndNoneStopsTheRest() {
        String other = Pupils.halving(new Assignment(CLASSIC.rules(), 3, false, 4712), "Bo")
                .line();
        String cut = ADA.line().substring(0, ADA.line().length() - 1);
        String renamed = "Hunch [Eve (7b)] " + BO.code();
        String text = String.join(
                "\n",
                cut,
                ADA.line(),
                "",
                renamed,
                other,
                "Mine: " + BO.code(),
                "Hunch [Bo",
                BO.line(),
                "(Cy) (Eve) " + BO.code(),
                "[] " + BO.code(),
                "x " + BO.code() + "2");
        assertThat(outcomes(CLASSIC, text))
                .containsExactly(
                        tuple(1, cut, Finding.Fault.DAMAGED),
                        ADA,
                        tuple(4, renamed, Finding.Fault.RENAMED),
                        tuple(5, other, Finding.Fault.OTHER_ASSIGNMENT),
                        tuple(6, BO.code(), Finding.Fault.NAMELESS),
                        tuple(7, "Hunch [", Finding.Fault.DAMAGED),
                        BO,
                        tuple(9, "(Eve) " + BO.code(), Finding.Fault.RENAMED),
                        tuple(10, "[] " + BO.code(), Finding.Fault.RENAMED),
                        tuple(11, BO.code() + "2", Finding.Fault.DAMAGED));
    }

    @Test
    void aSlipInALineTypedUpFromPaperIsNamed() {
        String text = """
                (Ada Lovelace) c9pa3 h9adk ypvvta
                Ada Lovelace c9pa3 h9adk ypvvtv thanks
                (Tom) WFPNX-V44XA
                (Ben) ah6k7 tjc67 dhvv4 84a
                Hunch [Ben] ah6k7 tjc67 dhvv4 84a
                Happy party, call 23467 89234, and play AMVMX RF67J
                V4
                """;
        assertThat(outcomes(CLASSIC, text))
                .containsExactly(
                        tuple(1, "c9pa3 h9adk ypvvta", Finding.Fault.DAMAGED),
                        ADA,
                        tuple(3, "WFPNX-V44XA", Finding.Fault.DAMAGED),
                        tuple(4, "ah6k7 tjc67 dhvv4 84a", Finding.Fault.DAMAGED),
                        tuple(5, "Hunch [Ben] ah6k7 tjc67 dhvv4 84a", Finding.Fault.DAMAGED));
    }

    @Test
    void aCodeThatPassesItsCheckMustStillBeAWholePlay() {
        BigInteger packed = CodeText.HAND_IN.read(ADA.code());
        BigInteger tags = BigInteger.valueOf(529L * 12_167);
        // The first guess is 1, and the second is outside what is left, and 1 again.
        BigInteger repeat = packed.mod(tags).add(tags.multiply(BigInteger.valueOf(21 * 19)));
        // A multiple of every field's size changes no guess, and is left over after the last.
        BigInteger everySize =
                IntStream.rangeClosed(1, 21).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
        BigInteger overlong = packed.add(tags.multiply(everySize.pow(15)));
        for (BigInteger forged : List.of(overlong, repeat)) {
            assertThat(faults("[Ada Lovelace] " + CodeText.HAND_IN.write(forged)))
                    .containsExactly(Finding.Fault.RENAMED);
        }
    }

    @Test
    void otherCodesAndOrdinaryTextAreNotLines() {
        assertThat(outcomes(CLASSIC, "Hunch (the game) [homework] " + CLASSIC.code() + ", 92MH4-TK2YJ, 2026-12-26"))
                .isEmpty();
        Refusals.assertRefused(() -> ChallengeCode.find(ADA.line()), new Refusal.CodeTypo());
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[]", "A-", "> ", " ", "hunch ", "happy "})
    @Exhaustive
    void aMegabyteOfOneThingHoldsNoLine(String thing) {
        assertThat(outcomes(CLASSIC, thing.repeat(1_000_000 / thing.length()))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Lovelace %s",
                "3. Hunch Ada Lovelace - %s",
                "Ada Lovelace (7b) %s",
                "Hunch [Ada Lovelace]: %s",
                "Ada Lovelace\n%s",
                "%s Ada Lovelace, with thanks",
                "7,9:01,ada@school.example,Ada Lovelace,yes,%s",
                "%s\tAda Lovelace",
                "Lovelace;Ada;%s",
                "\"Lovelace, Ada\",\"%s\""
            })
    void aNameBesideTheCodeNeedsNoBrackets(String form) {
        for (String code :
                List.of(ADA.code(), ADA.code().replace('-', ' '), ADA.code().replace("-", ""))) {
            assertThat(outcomes(CLASSIC, form.formatted(code))).containsExactly(ADA);
        }
    }

    @Test
    void aNameThatIsSpelledLikeACodeIsStillAName() {
        HandIn harry = Pupils.halving(CLASSIC, "Harry Tracy");
        assertThat(outcomes(CLASSIC, "Harry Tracy " + harry.code().replace('-', ' ')))
                .containsExactly(harry);
    }

    @Test
    void aBareCodeGoesToTheOnePupilWhoFitsButNotFromAnotherPupilsRow() {
        var matcher = new HandInMatcher(List.of(CLASSIC), any -> List.of(Set.of(ADA.pupil()), Set.of(BO.pupil())));
        assertThat(matcher.findAll("anonymous," + BO.code() + "\nAda Lovelace," + BO.code()))
                .containsExactly(
                        new Finding.Good(1, 1, BO),
                        new Finding.Bad(2, 2, BO.code(), "Ada Lovelace", Finding.Fault.NAMELESS));
    }

    @Test
    void aBareCodeThatFitsTwoPupilsGoesToNeither() {
        var matcher = new HandInMatcher(
                List.of(CLASSIC), any -> List.of(Set.of(BO.pupil()), Set.of(ADA.pupil(), BO.pupil())));
        assertThat(matcher.findAll(BO.code()))
                .containsExactly(new Finding.Bad(1, 1, BO.code(), "", Finding.Fault.NAMELESS));
    }

    @Test
    void eachLineFindsItsOwnAssignment() {
        HandIn other = Pupils.halving(new Assignment(CLASSIC.rules(), 2, false, 9), "Bo");
        var matcher = new HandInMatcher(List.of(CLASSIC, other.assignment()), any -> List.of());
        assertThat(matcher.findAll(other.line() + "\n" + BO.line()))
                .containsExactly(new Finding.Good(1, 1, other), new Finding.Good(2, 2, BO));
    }

    @Test
    void aLineAfterALongRunOfBracketsIsFound() {
        assertThat(outcomes(CLASSIC, "(".repeat(10_000) + "Bo) " + BO.code())).containsExactly(BO);
    }

    /** The hand-in of each good line, and the number, text and fault of each bad one. */
    private static List<Object> outcomes(Assignment assignment, String text) {
        return HandInMatcher.of(assignment).findAll(text).stream()
                .<Object>map(found -> found instanceof Finding.Bad bad
                        ? tuple(bad.line(), bad.text(), bad.fault())
                        : ((Finding.Good) found).handIn())
                .toList();
    }

    private static List<Finding.Fault> faults(String text) {
        return HandInMatcher.of(CLASSIC).findAll(text).stream()
                .map(found -> ((Finding.Bad) found).fault())
                .toList();
    }
}
