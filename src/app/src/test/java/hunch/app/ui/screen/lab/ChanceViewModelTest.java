package hunch.app.ui.screen.lab;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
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

    private HeadlessApp app;

    @BeforeEach
    void open() {
        app = new HeadlessApp(folder, "--seed", "1").go(new Route.Learn());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 6 draws; Go on; 1 match; Go on; Run
        1 | 3 matches; Run; 1 match; Go on; After thousands
        2 | I will, by far; Run; It is as good as any
        3 | More than others; Run; Exactly 6 in 39
        """)
    void eachStepIsFinishedByItsIntendedAnswersAndNotBefore(int step, String presses) {
        app.go(new Route.ChanceStep(step));
        for (String press : presses.split("; ", -1)) {
            assertThat(finished()).isEmpty();
            press(press);
        }
        assertThat(finished()).containsExactly(Lesson.chance(step));
        assertThat(lesson().getPrompt().finished()).isTrue();

        press(step < 3 ? "Next step" : "Back to Learn");
        assertThat(app.router.backStack())
                .last()
                .isEqualTo(step < 3 ? new Route.ChanceStep(step + 1) : new Route.Learn());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 12 draws | counts 1-2 and 2-1
        1 | 0 matches; Run; 0 matches | came second
        2 | I will, by far; Run; It is a little worse | is luck
        3 | More than others; Run; More than 6 in 39 | no memory
        """)
    void aWrongAnswerIsExplainedAndAskedAgain(int step, String presses, String reply) {
        app.go(new Route.ChanceStep(step));
        Stream.of(presses.split("; ", -1)).forEach(this::press);
        assertThat(lesson().getPrompt().reply()).contains(reply);
        assertThat(lesson().getPrompt().buttons()).hasSize(3);
        assertThat(finished()).isEmpty();
    }

    @Test
    void theBlackboardListsEveryDraw() {
        app.go(new Route.ChanceStep(0));
        press("6 draws");
        press("Go on");
        assertThat(((Blackboard) lesson().getExhibit()).items())
                .extracting(Blackboard.Item::caption)
                .containsExactly("2 matches", "1 match", "1 match", "1 match", "1 match", "0 matches");
    }

    @Test
    void theOddsAreHiddenWhileThePlayerPredicts() {
        app.go(new Route.ChanceStep(1));
        assertThat(((ManyDraws) lesson().getExhibit()).getHidden().isOn()).isTrue();
        press("3 matches");
        assertThat(lesson().getPrompt().reply()).isEqualTo("Your prediction: 3 matches");
    }

    @Test
    void whatTwoTicketsShouldScoreShowsOnlyOnceTheyHaveRun() {
        app.go(new Route.ChanceStep(2));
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
        app.go(new Route.ChanceStep(3));
        var due = (DueBall) lesson().getExhibit();
        assertThat(due.getReading().picture().level()).isNull();
        press("More than others");
        press("Run");
        assertThat(due.getReading().picture().level().label()).isEqualTo("Expected 1,538");
        assertThat(due.getReading().finding()).contains("gives any ball 1,466 to 1,611.");
    }

    private ChanceViewModel lesson() {
        return app.screen(ChanceViewModel.class);
    }

    private void press(String title) {
        lesson().getPrompt().buttons().stream()
                .filter(button -> button.title().equals(title))
                .findFirst()
                .orElseThrow()
                .press();
        app.settle();
    }

    private Set<Lesson> finished() {
        var read = new Progress(app.services.shelf()).read();
        app.settle();
        return read.join().finished();
    }
}
