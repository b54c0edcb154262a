package hunch.app.ui.screen.review;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.CoachReasons;
import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import hunch.core.coach.Coach;
import hunch.core.coach.Grade;
import hunch.core.coach.GradedGuess;
import hunch.core.coach.Review;
import hunch.core.coach.Weight;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays random rounds, and holds each sentence of their reviews to facts that are counted here, value by value. */
class ReviewSentencesTest {
    private static final Messages ENGLISH = new Messages(Locale.US);
    private static final Pattern FIGURE = Pattern.compile("\\d[\\d,]*\\d½?|\\d½?|½");

    @ParameterizedTest
    @MethodSource("rules")
    void everyReasonIsTrueOfItsGuessAndNotOfTheWorstOne(Rules rules) {
        var random = new SplittableRandom(12);
        for (int game = 0; game < (rules.scale().size() > 1000 ? 4 : 40); game++) {
            Review review = Coach.review(playedLoosely(rules, random));
            for (int turn = 0; turn < review.guesses().size(); turn++) {
                var shown = new GuessReview(ENGLISH, review, turn);
                var facts =
                        new Facts(review.round().before(turn), review.guesses().get(turn));
                String reason = new GradeExplanation(ENGLISH, facts.before(), facts.graded()).sentence();
                assertThat(reason + " " + shown.getNote())
                        .as("%s, guess %d", review.round(), turn)
                        .doesNotContain("{", " 0 guesses", " 1 guesses", " 1 more guesses");
                assertThat(facts.bearOut(reason))
                        .as("%s, guess %d: %s", review.round(), turn, reason)
                        .isTrue();
                if (facts.graded().mark().equals(Optional.of(Grade.BEST))) {
                    facts.worst()
                            .ifPresent(worst ->
                                    assertThat(worst.bearOut(reason)).as(reason).isFalse());
                    assertThat(shown.getNote().startsWith("Best: ")
                                    && !facts.possible().contains(facts.guess()))
                            .as(shown.getNote())
                            .isFalse();
                }
            }
            String summary = new RoundSummary(ENGLISH, review).getSkillNote();
            assertThat(summary.contains("full marks"))
                    .isEqualTo(review.skill().orElse(0) == 100
                            && !review.grades().stream().allMatch(Grade.BEST::equals));
        }
    }

    static Stream<Rules> rules() {
        WordScale six = WordScale.of(WordList.parse("ant bee cat dog eel fox", Alphabet.EN));
        return Stream.of(
                Fixtures.NUMBER,
                Fixtures.numbers(1, 40, 4, Host.FAIR),
                Fixtures.numbers(1, 31, 5, Host.TRICKY),
                Fixtures.numbers(1, 6, 3, Host.LIAR),
                Fixtures.numbers(1, 20, 7, Host.LIAR),
                Fixtures.numbers(1, 40, 8, Host.LIAR),
                Fixtures.LETTER,
                Rules.classic(Scale.Kind.WORD),
                new Rules(six, 2, Host.FAIR),
                new Rules(six, 4, Host.FAIR));
    }

    private static Round playedLoosely(Rules rules, SplittableRandom random) {
        Round round = Round.start(Setup.random(rules, random));
        while (!round.isOver()) {
            Span span = round.candidates().span();
            int guess = random.nextInt(3) == 0
                    ? Weight.middles(round.candidates()).get(0)
                    : random.nextInt(
                            Math.max(0, span.first() - 2),
                            Math.min(rules.scale().size(), span.last() + 3));
            round = round.clueFor(guess).isEmpty() ? round.play(guess) : round;
        }
        return round;
    }

    private record Facts(Round before, GradedGuess graded) {
        int guess() {
            return graded.turn().guess();
        }

        List<Integer> possible() {
            return IntStream.range(0, before.candidates().count())
                    .mapToObj(before.candidates()::get)
                    .toList();
        }

        /** The edge of what was possible that has the worse grade, unless both are Best. */
        Optional<Facts> worst() {
            return Stream.of(possible().get(0), possible().get(possible().size() - 1))
                    .map(edge -> new Facts(
                            before,
                            Coach.review(before.play(edge))
                                    .guesses()
                                    .get(before.turns().size())))
                    .filter(edge -> edge.graded.grade() != Grade.BEST)
                    .max(Comparator.comparing(edge -> edge.graded.grade()));
        }

        /** An unknown sentence is not borne out, so a new one needs its facts here. */
        boolean bearOut(String reason) {
            String text = reason.replaceFirst("^(“.*?”|\\d+) ", "");
            List<Double> said = figures(reason);
            var checks = new LinkedHashMap<String, BooleanSupplier>();
            checks.put("already ruled out", () -> before.candidates().standing(guess()) == Candidates.Standing.OUT);
            checks.put("is a word, but", () -> !possible().contains(guess()) && graded.grade() != Grade.BEST);
            checks.put("Only one was left", () -> possible().equals(List.of(guess())));
            checks.put(
                    "as good as another",
                    () -> worst().isEmpty() && are(said, possible().size()));
            checks.putAll(before.candidates().mayStillLie() ? byWeight(text, said) : byCounts(said));
            List<BooleanSupplier> claims = checks.keySet().stream()
                    .filter(text::contains)
                    .map(checks::get)
                    .toList();
            return !claims.isEmpty() && claims.stream().allMatch(BooleanSupplier::getAsBoolean);
        }

        private Map<String, BooleanSupplier> byCounts(List<Double> said) {
            int count = possible().size();
            int below = count(value -> value < guess());
            int above = count(value -> value > guess());
            int most = Math.max(below, above);
            int least = Math.min(below, above);
            int later = before.guessesLeft() - 1;
            int reach = (1 << later) - 1;
            boolean sure = count <= 2 * reach + 1;
            int afterBest = Math.max(count(value -> value < best()), count(value -> value > best()));
            return Map.of(
                    "on one side and", () -> are(said, below, above, count - most) && most <= reach,
                    "This guess covers", () -> are(said, count, 2 * reach + 1, reach) && least >= reach && !sure,
                    "can only search", () -> are(said, most, later, reach) && most > reach && sure,
                    "had to cover all",
                            () -> are(said.subList(said.size() - 2, said.size()), later, reach)
                                    && least < reach
                                    && !sure,
                    "It risked nothing", () -> said.get(0) == most && last(said) == afterBest && afterBest < most);
        }

        private Map<String, BooleanSupplier> byWeight(String text, List<Double> said) {
            int needed = Coach.fork(before, guess()).worse().needed();
            int fewest = Coach.fork(before, best()).worse().needed();
            double lightest =
                    possible().stream().mapToDouble(this::heavierSide).min().orElseThrow();
            boolean middle = heavierSide(guess()) == lightest;
            BooleanSupplier sides =
                    () -> are(said.subList(0, 2), weight(value -> value < guess()), weight(value -> value > guess()));
            return Map.of(
                    "sides weigh", sides,
                    "It was the middle by weight", () -> middle && needed == fewest,
                    "near enough", () -> !middle && needed == fewest,
                    "The middle by weight is", () -> needed > fewest && heavierSide(best()) == lightest && !middle,
                    "After yours", () -> said.get(2) == needed && said.get(1) > needed,
                    "You found the middle", () -> middle && needed > fewest,
                    "which takes",
                            () -> text.contains("takes " + needed + " more") && last(said) == fewest && fewest < needed,
                    "gave up the sure win", () -> fewest < before.guessesLeft() && needed >= before.guessesLeft());
        }

        private int best() {
            return new CoachReasons(ENGLISH, before).bestGuess();
        }

        private static double last(List<Double> said) {
            return said.get(said.size() - 1);
        }

        private int count(Predicate<Integer> side) {
            return (int) possible().stream().filter(side).count();
        }

        private double weight(Predicate<Integer> side) {
            return possible().stream()
                    .filter(side)
                    .mapToDouble(value -> before.candidates().standing(value) == Candidates.Standing.OPEN ? 1 : 0.5)
                    .sum();
        }

        private double heavierSide(int at) {
            return Math.max(weight(value -> value < at), weight(value -> value > at));
        }

        private static List<Double> figures(String text) {
            return FIGURE.matcher(text)
                    .results()
                    .map(found -> Double.valueOf(found.group().replace(",", "").replace("½", ".5")))
                    .toList();
        }

        private static boolean are(List<Double> said, double... facts) {
            return said.equals(DoubleStream.of(facts).boxed().toList());
        }
    }
}
