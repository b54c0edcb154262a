package hunch.app.ui.screen.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.service.learn.GuessTask;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.LessonPupil;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.service.learn.Task;
import hunch.app.service.players.Roster;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.board.BoardState;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.help.HelpViewModel;
import hunch.core.challenge.PlayerName;
import hunch.core.chance.SplitMix;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.coach.Mistake;
import hunch.core.coach.Weight;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnViewModelsTest {

    private static final Route THEN = new Route.Yours(new Scale.Numbers(1, 20), false);

    @TempDir
    Path folder;

    private final RandomGenerator random = SplitMix.from(1);
    private HeadlessApp app;

    @BeforeEach
    void open() {
        app = new HeadlessApp(folder, "--seed", "1");
    }

    @AfterEach
    void close() {
        CompletableFuture<Void> closed = app.services.close();
        app.settle();
        closed.join();
    }

    private void relaunch() {
        close();
        open();
    }

    private TaskViewModel screen() {
        return app.screen(TaskViewModel.class);
    }

    private BoardState board() {
        return ((GuessBoardModel) screen().getBoard()).getState();
    }

    private void play(LessonPupil pupil) {
        while (screen().getState().isGoing()) {
            screen().pick(pupil.pick(screen().task(), random));
        }
    }

    private void start(Lesson lesson) {
        app.go(new Route.LearnStep(lesson));
        screen().onward();
    }

    /** From the demonstration, or a task that has ended, to the medal. */
    private void pass() {
        while (!screen().getState().isAwarded()) {
            screen().onward();
            play(LessonPupil.USES_THE_IDEA);
        }
    }

    private TrailState map() {
        return app.go(new Route.Learn()).screen(TrailViewModel.class).getState();
    }

    @Test
    void theTrailLeadsFromItsStartThroughEveryStepToItsEnding() {
        assertThat(map().getCarryOn()).isEqualTo("Start here");
        app.screen(TrailViewModel.class).carryOn();
        for (Lesson lesson : Lesson.TRAIL) {
            assertThat(app.router.backStack()).endsWith(new Route.LearnStep(lesson));
            pass();
            screen().onward();
        }
        assertThat(app.screen(TrailEndViewModel.class).getState().getSteps())
                .hasSameSizeAs(Lesson.TRAIL)
                .extracting(TrailStep::medal)
                .containsOnly(Medal.GOLD);
        app.screen(TrailEndViewModel.class).solveCase();
        assertThat(app.router.backStack()).last().isInstanceOf(Route.PlayDetective.class);
        relaunch();
        assertThat(map().getCarryOn()).isEqualTo("To the finish");
        app.screen(TrailViewModel.class).carryOn();
        app.screen(TrailEndViewModel.class).carryOn();
        app.settle();
        assertThat(app.router.backStack()).last().isInstanceOf(Route.PlayRound.class);
    }

    @Test
    void theLastStepLeadsBackToOneThatWasLeftOut() {
        app.go(new Route.LearnStep(Lesson.TRAIL.get(Lesson.TRAIL.size() - 1)));
        pass();
        screen().onward();
        assertThat(screen().getTitle()).isEqualTo("Higher or lower");
    }

    @Test
    void aStepKeepsItsPlaceAndItsMissesWhenLeft() {
        start(Lesson.THE_MIDDLE);
        play(LessonPupil.COUNTS_UPWARDS);
        screen().onward();
        play(LessonPupil.USES_THE_IDEA);
        relaunch();
        app.go(new Route.LearnStep(Lesson.THE_MIDDLE));
        assertThat(screen().getState().place()).isEqualTo("1 of 3 in a row");
        pass();
        assertThat(screen().getState().medal()).isEqualTo(Medal.SILVER);
        assertThat(map().trail().next()).contains(Lesson.HALF_AGAIN);
    }

    @Test
    void eachPlayerHasTheirOwnProgress() {
        app.go(new Route.LearnStep(Lesson.DOUBLING));
        pass();
        CompletableFuture<Roster> switched = app.services.players().choose(PlayerName.of("Ada"));
        app.settle();
        switched.join();
        assertThat(map().trail().isNew()).isTrue();
    }

    @Test
    void theDemonstrationTakesNoPickAndCanBeSteppedThrough() {
        app.go(new Route.LearnStep(Lesson.THE_MIDDLE));
        Task waiting = screen().task();
        screen().pick(waiting.hint());
        assertThat(screen().task()).isEqualTo(waiting);
        assertThat(board().spotlit()).isEmpty();
        screen().secondAction();
        assertThat(board().spotlit()).hasSize(1);
        screen().getDemonstration().show().accept(0);
        assertThat(board().spotlit()).hasSize(1);
    }

    @Test
    void helpRingsAPickAndIsFollowedByAFreshBoardWithNoRing() {
        start(Lesson.BY_WEIGHT);
        var helped = (GuessTask) screen().task();
        screen().secondAction();
        assertThat(board().spotlit())
                .containsExactlyElementsOf(Weight.middles(helped.round().candidates()));
        play(LessonPupil.COPIES_THE_HELP);
        screen().onward();
        assertThat(screen().getState().place()).isEqualTo("0 of 3 in a row");
        assertThat(screen().task().identity()).isNotEqualTo(helped.identity());
        assertThat(board().spotlit()).isEmpty();
    }

    @Test
    void aMissShowsItsTwoSidesAndAPickThatWorks() {
        start(Lesson.DOUBLING);
        screen().pick(screen().task().numbers().from() + 1);
        assertThat(board().countOn(Clue.TOO_LOW)).isEqualTo("5 numbers");
        assertThat(board().spotlit()).containsExactly(3);
    }

    @Test
    void theHostPointsTheWayOfTheTile() {
        start(Lesson.DOUBLING);
        screen().pick(screen().task().hint());
        assertThat(screen().getState().speech().line().toLowerCase(Locale.ROOT))
                .startsWith(board().caption(board().tileState(3)).replace("go ", ""));
    }

    @Test
    void badInputCostsNothing() {
        start(Lesson.DOUBLING);
        Task before = screen().task();
        for (String typed : List.of("", "eight", "99", "7.5")) {
            screen().getEntry().setText(typed);
            screen().submitOrAim();
            assertThat(screen().getEntry().getLine().isProblem()).isTrue();
        }
        assertThat(screen().task()).isEqualTo(before);
    }

    @Test
    void theButtonPlaysTheMarkerWhenNothingIsTyped() {
        start(Lesson.A_MILLION);
        ((GuessBoardModel) screen().getBoard()).point(OptionalInt.of(499_999));
        screen().submitOrAim();
        assertThat(screen().getState().speech().line()).contains("than 500,000!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COUNTING|Half, and half again
            IGNORING_ANSWERS|Higher or lower
            OFF_CENTRE|The middle
            FORGETTING_DOUBTED|The middle by weight
            CHASING_DOUBTED|Last steps
            """)
    void aMistakeOpensTheStepThatTeachesIt(Mistake mistake, String step) {
        app.go(new Route.LearnStep(Lesson.teaching(mistake)));
        assertThat(screen().getTitle()).isEqualTo(step);
    }

    @Test
    void theLiarIsIntroducedOnceAndLeadsOn() {
        app.go(new Route.LiarIntro(THEN));
        screen().onward();
        play(LessonPupil.CLICKS_ANYWHERE);
        screen().onward();
        assertThat(app.showing()).isEqualTo("yours");
        relaunch();
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("yours");
        assertThat(map().trail().isNew()).isTrue();
    }

    @Test
    void theIntroductionCanBeSkippedForGood() {
        app.go(new Route.LiarIntro(THEN));
        screen().secondAction();
        assertThat(app.showing()).isEqualTo("yours");
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("yours");
    }

    @Test
    void theIntroductionComesAgainAfterBack() {
        app.go(new Route.LiarIntro(THEN));
        app.go(new Route.Learn());
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("lesson");
    }

    @Test
    void aPlayerWhoHasPlayedTheLiarGetsNoIntroduction() {
        Fixtures.win(app.services.games().start(Coach.justEnough(new Scale.Numbers(1, 20), Host.LIAR)));
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("yours");
    }

    @Test
    void fivePuzzlesAreScoredAndTheLevelIsKept() {
        app.go(new Route.Puzzles());
        play(LessonPupil.COUNTS_UPWARDS);
        for (int puzzle = 1; puzzle < PuzzleSet.SIZE; puzzle++) {
            screen().onward();
            play(LessonPupil.USES_THE_IDEA);
        }
        assertThat(screen().getState().note()).isEqualTo("4 of 5 right. You are at level 3.");
        relaunch();
        app.go(new Route.Puzzles());
        assertThat(screen().getState().place()).isEqualTo("Puzzle 1 of 5 · level 3");
    }

    @Test
    void helpOpensAtThePageOnLearn() {
        for (Route route : List.of(new Route.Learn(), new Route.LearnStep(Lesson.PREDICT))) {
            app.go(route).shell.frame().help();
            assertThat(app.front(HelpViewModel.class).getTopic().getValue().id())
                    .isEqualTo("learn");
        }
    }
}
