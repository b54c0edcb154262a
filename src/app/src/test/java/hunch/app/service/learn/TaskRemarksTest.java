package hunch.app.service.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.LessonMessages;
import hunch.app.messages.Messages;
import hunch.app.model.Language;
import hunch.app.model.StoredNames;
import hunch.core.chance.SplitMix;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TaskRemarksTest {

    private final LessonMessages english = new LessonMessages(new Messages(Locale.US));

    /** The Liar tells the truth here, and the secret is the highest number. */
    private static Round round(Host host, int size, int guesses, String played) {
        Round round = Round.start(new Setup(new Rules(new Scale.Numbers(1, size), guesses, host), size - 1, 31));
        for (int guess : StoredNames.numbers(played)) {
            round = round.play(guess - 1);
        }
        return round;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WASTE_NONE|0|FAIR|10|9|''|5|GOING|Higher than 5! 5 numbers are left.
            WASTE_NONE|0|FAIR|10|9|5|3|MISSED|Tile 3 was out already. I said “Higher than 5”.
            WASTE_NONE|0|FAIR|10|9|5|5|GOING|Tile 5 has been tried.
            PICK_MIDDLE|0|FAIR|9|9|''|3|MISSED|This guess has 2 numbers below it and 6 numbers above it.
            STAY_CENTRAL|0|FAIR|20|9|''|20|MISSED|This guess has 19 numbers below it and no number above
            WIN_SURELY|0|TRICKY|15|4|''|7|MISSED|Your guess leaves 8 tiles on one side, but 3 guesses can search only 7
            LOWEST_SAFE|0|TRICKY|12|4|''|6|MISSED|That wins, but you can go lower
            LOWEST_SAFE|0|TRICKY|12|4|''|5|SOLVED|This guess leaves 7 tiles at most
            LEAVE_EXACTLY|9|TRICKY|12|4|''|4|MISSED|Guess tile 4, and I keep the side with 8 tiles.
            SUPPOSE_LIE|7|LIAR|10|9|4 7|6|SOLVED|Only “Higher than 7” speaks against tile 6.
            SUPPOSE_LIE|7|LIAR|10|9|4 7|2|MISSED|Tile 2 is out. I said “Higher than 4” and “Higher than 7”
            SUPPOSE_LIE|7|LIAR|10|9|4 7|9|MISSED|Tile 9 fits all that I said.
            PICK_BY_WEIGHT|0|LIAR|20|7|10|13|SOLVED|Counted in wide tiles, one side weighs 6½ and the other 7.
            PICK_BY_WEIGHT|0|LIAR|20|7|10|15|MISSED|Counted in wide tiles, one side weighs 8½ and the other 5.
            WIN_SURELY|0|LIAR|40|8|20|26|MISSED|You weighed well!
            """)
    void theHostAnswersWhatThePlayerDid(
            Goal goal,
            int target,
            Host host,
            int size,
            int guesses,
            String played,
            int pick,
            Task.Outcome outcome,
            String said) {
        Task task =
                GuessTask.of(goal, target, round(host, size, guesses, played)).pick(pick);
        assertThat(task.outcome()).isEqualTo(outcome);
        assertThat(english.say(task.remark())).startsWith(said);
    }

    @Test
    void aPairInTheOtherOrderIsTheSameAndThoseLeftOutAreShown() {
        PairsTask task = PairsTask.of(new Scale.Numbers(1, 4), List.of());
        for (int ball : List.of(1, 2, 2, 1, 4, 3, 1, 3, 1, 4)) {
            task = task.pick(ball);
        }
        assertThat(task.built()).hasSize(4);
        assertThat(task.pick(PairsTask.THAT_IS_ALL).leftOut()).containsExactly(List.of(2, 3), List.of(2, 4));
    }

    @Test
    void theRunsOfChanceAgreeWithTheirOdds() {
        var dealer = new TaskDealer(SplitMix.from(1));
        for (int stage = 0; stage < 3; stage++) {
            double came = 0;
            double expected = 0;
            for (int run = 0; run < 200; run++) {
                var task = (PredictionTask) dealer.task(Lesson.NO_LUCKY_NUMBERS, stage);
                came += task.bars().get(task.current()).count();
                expected += task.hint();
                assertThat(task.hint() % PredictionTask.STEP).isZero();
            }
            assertThat(came / expected).isBetween(0.92, 1.08);
        }
    }

    @ParameterizedTest
    @EnumSource
    void whateverIsPickedGetsAnAnswerInEveryLanguageAndAHintThatWorks(Lesson lesson) {
        RandomGenerator random = SplitMix.from(2);
        var dealer = new TaskDealer(random);
        List<LessonMessages> languages = Language.all().stream()
                .map(language -> new LessonMessages(Messages.in(language, Locale.US)))
                .toList();
        for (int board = 0; board < 18; board++) {
            Task task = dealer.task(lesson, board % lesson.tasksToPass());
            while (task.outcome() == Task.Outcome.GOING) {
                assertThat(task.pick(task.hint()).outcome()).isNotEqualTo(Task.Outcome.MISSED);
                Remark reason = task.reason();
                task = task.pick((random.nextInt(4) == 0 ? LessonPupil.CLICKS_ANYWHERE : LessonPupil.COPIES_THE_HELP)
                        .pick(task, random));
                for (Remark remark : List.of(reason, task.question(), task.remark())) {
                    languages.forEach(words -> assertThat(words.say(remark)).doesNotContain("{", "null", "["));
                }
            }
        }
    }
}
