package hunch.app.desktop.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.testing.Desk;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChanceViewModelTest {
    @TempDir
    Path folder;

    private Desk desk;

    @BeforeEach
    void open() {
        desk = new Desk(folder, "--seed", "1").go(new LearnRoute.Paths());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 6 draws; Go on; 1 match; Go on; Run
        1 | 3 matches; Run; 1 match; Go on; After thousands
        2 | I will, by far; Run; It is as good as any
        3 | More than others; Run; Exactly 6 in 39
        """)
    void eachStepIsFinishedByItsIntendedAnswersAndNotBefore(int step, String presses) {
        desk.go(new LottoRoute.ChanceStep(step));
        for (String press : presses.split("; ", -1)) {
            assertThat(finished()).isEmpty();
            press(press);
        }
        assertThat(finished()).containsExactly(Lesson.chance(step));
        assertThat(lesson().getPrompt().finished()).isTrue();

        press(step < 3 ? "Next step" : "Back to Learn");
        assertThat(desk.router.trail())
                .last()
                .isEqualTo(step < 3 ? new LottoRoute.ChanceStep(step + 1) : new LearnRoute.Paths());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 12 draws | counts 1-2 and 2-1
        1 | 0 matches; Run; 0 matches | came second
        2 | I will, by far; Run; It is a little worse | is luck
        3 | More than others; Run; More than 6 in 39 | no memory
        """)
    void aWrongAnswerIsExplainedAndAskedAgain(int step, String presses, String reply) {
        desk.go(new LottoRoute.ChanceStep(step));
        Stream.of(presses.split("; ", -1)).forEach(this::press);
        assertThat(lesson().getPrompt().reply()).contains(reply);
        assertThat(lesson().getPrompt().buttons()).hasSize(3);
        assertThat(finished()).isEmpty();
    }

    @Test
    void theBlackboardListsEveryDraw() {
        desk.go(new LottoRoute.ChanceStep(0));
        press("6 draws");
        press("Go on");
        assertThat(((Blackboard) lesson().getExhibit()).items())
                .extracting(Blackboard.Item::caption)
                .containsExactly("2 matches", "1 match", "1 match", "1 match", "1 match", "0 matches");
    }

    @Test
    void theOddsAreHiddenWhileThePlayerPredicts() {
        desk.go(new LottoRoute.ChanceStep(1));
        assertThat(((ManyDraws) lesson().getExhibit()).getHidden().isOn()).isTrue();
        press("3 matches");
        assertThat(lesson().getPrompt().reply()).isEqualTo("Your prediction: 3 matches");
    }

    @Test
    void whatTwoTicketsShouldScoreShowsOnlyOnceTheyHaveRun() {
        desk.go(new LottoRoute.ChanceStep(2));
        var pair = (TwoTickets) lesson().getExhibit();
        assertThat(lesson().getPrompt().ask()).contains("4, 11, 17, 23, 30, 38");
        assertThat(pair.getReading().picture().rows())
                .allMatch(row -> row.mark().isEmpty() && row.cells().get(2).equals("?"));
        press("I will, by far");
        press("Run");
        assertThat(pair.getReading().picture().rows().get(0).cells()).endsWith("339,472");
    }

    @Test
    void howOftenEachBallShouldComeShowsOnlyOnceItHasRun() {
        desk.go(new LottoRoute.ChanceStep(3));
        var due = (DueBall) lesson().getExhibit();
        assertThat(due.getReading().picture().level()).isNull();
        press("More than others");
        press("Run");
        assertThat(due.getReading().picture().level().label()).isEqualTo("Expected 1,538");
        assertThat(due.getReading().finding()).contains("gives any ball 1,466 to 1,611.");
    }

    private ChanceViewModel lesson() {
        return desk.screen(ChanceViewModel.class);
    }

    private void press(String title) {
        lesson().getPrompt().buttons().stream()
                .filter(button -> button.title().equals(title))
                .findFirst()
                .orElseThrow()
                .press();
        desk.settle();
    }

    private Set<Lesson> finished() {
        var read = new Progress(desk.play.shelf()).read();
        desk.settle();
        return read.join().finished();
    }
}
