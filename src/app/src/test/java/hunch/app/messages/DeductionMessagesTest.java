package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Language;
import hunch.core.detective.BallMarks;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.CaseSolver;
import hunch.core.detective.Deduction;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Evidence;
import hunch.core.detective.ScoredTicket;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeductionMessagesTest {
    private static final DrawSize SIZE = DrawSize.FOUR_OF_12;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,2,3,4:0| | | Ticket 1 has no match, so 1, 2, 3 and 4 are out.",
                "3,6,9,11:1| 3| | Ticket 1 has its one match, so 6, 9 and 11 are out.",
                "1,2,3,4:3| 1| 2| Ticket 1 needs two more matches and has only two open balls, so 3 and 4 are in.",
                "2,3,6,7:1| 8 9 10| 11 12| Ticket 1 holds the last match, so 1, 4 and 5 are out.",
                "1,2,3,4:1 1,2,3,9:2| | | Tickets 1 and 2 differ only in 4 and 9, and ticket 2 scored more. So 9 is in and 4 is out.",
                "3,8,9,10:1 2,3,9,12:3| | | Tickets 1 and 2 share 3 and 9, and ticket 1 needs only one match. Ticket 2 needs three matches and has just two open balls besides, so 2 and 12 are in. The shared balls then give ticket 1 all it needs, so 8 and 10 are out.",
                "1,2,3,4:2 5,6,7,8:2| | | Tickets 1 and 2 share nothing and hold all four matches, so every other ball is out: 9, 10, 11 and 12.",
                "1,2,3,4:2 2,5,6,7:2| 12| 8 9 10 11| Tickets 1 and 2 need four matches from a draw with three balls left, so the 2 that they share is in.",
                "1,2,3,4:1 5,6,7,8:1| | 9 10| The draw needs four balls, and tickets 1 and 2 hold two matches at most. Outside them there are only two open balls, so 11 and 12 are in."
            })
    void aSentenceGivesTheCountsThatForceItsStep(String tickets, String in, String out, String sentence) {
        var evidence = new Evidence(
                SIZE,
                Stream.of(tickets.split(" "))
                        .map(word -> word.split(":"))
                        .map(parts -> new ScoredTicket(SIZE.parse(parts[0]), Integer.parseInt(parts[1])))
                        .toList());
        Deduction step = CaseSolver.steps(evidence, BallMarks.firm(balls(in), balls(out)), 2)
                .get(0);
        assertThat(new DeductionMessages(new Messages(Locale.US), step).sentence())
                .isEqualTo(sentence);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "de"})
    void everySentenceNamesItsTicketsAndWhatFollowsAndNoOtherNumber(String language) {
        var messages = new Messages(new Language(language), Locale.US);
        for (int seed = 0; seed < 60; seed++) {
            Evidence dealt = new CaseSetup(CaseLevel.of(seed % 3 == 0 ? 7 : 1 + seed % 5), seed).deal();
            for (Deduction step :
                    CaseSolver.solve(dealt, BallMarks.NONE).orElseThrow().steps()) {
                String sentence = new DeductionMessages(messages, step).sentence();
                List<Integer> named = Pattern.compile("\\d+")
                        .matcher(sentence)
                        .results()
                        .map(found -> Integer.valueOf(found.group()))
                        .toList();
                Balls needed = step.settled().with(Balls.of(step.tickets()));
                assertThat(named)
                        .as(sentence)
                        .containsAll(needed.numbers())
                        .isSubsetOf(needed.with(step.shared()).numbers());
                assertThat(sentence).doesNotContain(messages.text("deduction.nothing") + ",", "{");
            }
        }
    }

    private static Balls balls(String numbers) {
        return numbers == null ? Balls.NONE : SIZE.ballsIn(numbers);
    }
}
