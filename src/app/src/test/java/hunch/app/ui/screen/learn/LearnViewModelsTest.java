package hunch.app.ui.screen.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.service.learn.Exercise.Outcome;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Pupil;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.service.learn.Task;
import hunch.app.service.players.Roster;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.mvvm.PresetButton;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.help.HelpViewModel;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Coach;
import hunch.core.coach.Mistake;
import hunch.core.coach.Puzzle;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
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

    private ExerciseViewModel screen() {
        return app.screen(ExerciseViewModel.class);
    }

    private void type(List<Integer> picks) {
        for (int pick : picks) {
            screen().getEntry().setText(Integer.toString(pick));
            screen().submit();
        }
    }

    private void finish(Lesson lesson) {
        app.go(new Route.LearnStep(lesson));
        for (Task task : lesson.tasks()) {
            type(Pupil.script(task).right());
            assertThat(screen().getState().getOutcome()).as(task.name()).isEqualTo(Outcome.SOLVED);
            screen().goOn();
        }
    }

    private List<Lesson> steps(StepState stop) {
        return app.go(new Route.Learn()).screen(PathsViewModel.class).getState().getPaths().stream()
                .flatMap(path -> path.getSteps().stream())
                .filter(step -> step.stop() == stop)
                .map(PathStep::lesson)
                .toList();
    }

    private void answerPuzzle(boolean right) {
        Round round = screen().exercise().round();
        List<Integer> solutions = new Puzzle(round).solutions();
        screen().pick(IntStream.range(0, round.candidates().count())
                .map(round.candidates()::get)
                .filter(guess -> solutions.contains(guess) == right)
                .findFirst()
                .orElseThrow());
    }

    @Test
    void nothingIsLockedAndOneStepLeadsToTheNext() {
        assertThat(steps(StepState.NEXT)).containsExactly(Lesson.LOW_OR_HIGH);
        finish(Lesson.NO_ROOM);
        assertThat(screen().getTitle()).isEqualTo("31 in five");
        assertThat(steps(StepState.NEXT)).containsExactly(Lesson.THIRTY_ONE);
        app.screen(PathsViewModel.class).carryOn();
        assertThat(screen().getTitle()).isEqualTo("31 in five");
    }

    @Test
    void eachPlayerHasTheirOwnProgress() {
        finish(Lesson.NO_ROOM);
        CompletableFuture<Roster> switched = app.services.players().choose(PlayerName.of("Ada"));
        app.settle();
        switched.join();
        assertThat(steps(StepState.DONE)).isEmpty();
    }

    @Test
    void aSkippedTaskLeavesItsStepUnfinished() {
        app.go(new Route.LearnStep(Lesson.THIRTY_ONE));
        type(List.of(1));
        screen().goAside();
        type(Pupil.script(Task.MOVED_HOUSE).right());
        assertThat(screen().getState().frame().stops()).containsExactly(StepState.AHEAD, StepState.DONE);
        assertThat(steps(StepState.DONE)).isEmpty();
    }

    @Test
    void badInputCostsNothing() {
        app.go(new Route.LearnStep(Lesson.NO_ROOM));
        for (String typed : List.of("", "eight", "16", "7.5")) {
            screen().getEntry().setText(typed);
            screen().submit();
            assertThat(screen().getEntry().getLine().isProblem()).isTrue();
        }
        assertThat(screen().getState().getGuessesLeft()).isEqualTo("4 guesses left");
    }

    @Test
    void theButtonPlaysTheMarkerWhenNothingIsTyped() {
        app.go(new Route.LearnStep(Lesson.A_MILLION));
        type(List.of(20));
        screen().goOn();
        screen().point(OptionalInt.of(499_999));
        screen().submitOrAim();
        assertThat(screen().getState().getHeading()).isEqualTo("500,000 is too low.");
    }

    @Test
    void theLineThatBeatsAGuessCanBeSteppedThrough() {
        app.go(new Route.LearnStep(Lesson.NO_ROOM));
        type(List.of(7));
        List<PresetButton> line = screen().getLine();
        assertThat(line)
                .hasSize(4)
                .first()
                .returns("7 too low", PresetButton::getLabel)
                .returns(true, PresetButton::isChosen);
        line.get(3).choose();
        assertThat(screen().getBoard().answers().guessesLeft()).isZero();
        assertThat(line).extracting(PresetButton::isChosen).containsExactly(false, false, false, true);
    }

    @Test
    void aPlayerWhoMissesTwiceIsShownAGuessThatWorks() {
        app.go(new Route.LearnStep(Lesson.NO_ROOM));
        for (int miss = 0; miss < 2; miss++) {
            assertThat(screen().getBoard().spotlit()).isEmpty();
            type(List.of(7));
            screen().goOn();
        }
        assertThat(screen().getBoard().spotlit()).containsExactly(7);
    }

    @ParameterizedTest
    @CsvSource({
        "COUNTING,The race",
        "IGNORING_ANSWERS,Low or high",
        "OFF_CENTRE,The middle",
        "FORGETTING_DOUBTED,Off centre",
        "CHASING_DOUBTED,Last steps"
    })
    void aMistakeOpensTheStepThatTeachesIt(Mistake mistake, String step) {
        app.go(new Route.LearnStep(Lesson.teaching(mistake)));
        assertThat(screen().getTitle()).isEqualTo(step);
    }

    @Test
    void theLiarIsIntroducedOnceAndLeadsOn() {
        app.go(new Route.LiarIntro(THEN));
        for (Task task : Lesson.MEET_THE_LIAR.tasks()) {
            type(Pupil.script(task).right());
            screen().goOn();
        }
        assertThat(app.showing()).isEqualTo("yours");
        relaunch();
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("yours");
    }

    @Test
    void theIntroductionCanBeSkippedForGood() {
        app.go(new Route.LiarIntro(THEN));
        screen().goAside();
        assertThat(app.showing()).isEqualTo("yours");
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("yours");
    }

    @Test
    void theIntroductionComesAgainAfterBack() {
        app.go(new Route.LiarIntro(THEN));
        app.go(new Route.Learn());
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("exercise");
    }

    @Test
    void aPlayerWhoHasPlayedTheLiarGetsNoIntroduction() {
        Fixtures.win(app.services.games().start(Coach.justEnough(new Scale.Numbers(1, 20), Host.LIAR)));
        assertThat(app.go(new Route.LiarIntro(THEN)).showing()).isEqualTo("yours");
    }

    @Test
    void theRaceShowsHowFarEachHasCome() {
        app.go(new Route.LearnStep(Lesson.THE_RACE));
        type(List.of(30));
        assertThat(screen().getState())
                .returns(true, ExerciseState::isRace)
                .returns(0.5, ExerciseState::getOwnLead)
                .returns(1 / 60.0, ExerciseState::getTortoiseLead);
        type(List.of(47));
        assertThat(screen().getState().getOwnLead()).isOne();
        screen().goOn();
        assertThat(screen().getState().isRace()).isFalse();
    }

    @Test
    void aMissedTaskAsksForAnotherGo() {
        app.go(new Route.LearnStep(Lesson.LOW_OR_HIGH));
        type(List.of(5, 3));
        assertThat(screen().getState().frame().moral()).startsWith("Have another go. Find my number");
    }

    @Test
    void theLineThatBeatsTheLastPuzzleIsExplainedBesideTheScore() {
        app.go(new Route.Puzzles());
        for (int puzzle = 1; puzzle < PuzzleSet.SIZE; puzzle++) {
            answerPuzzle(true);
            screen().goOn();
        }
        answerPuzzle(false);
        assertThat(screen().getState().frame().moral())
                .startsWith("4 of 5 right.")
                .contains("These answers beat it");
    }

    @Test
    void fivePuzzlesAreScoredByTheFirstGuessAndTheLevelIsKept() {
        app.go(new Route.Puzzles());
        answerPuzzle(false);
        assertThat(screen().getLine())
                .last()
                .extracting(PresetButton::getLabel)
                .asString()
                .endsWith("lost");
        screen().goAside();
        answerPuzzle(true);
        for (int puzzle = 1; puzzle < PuzzleSet.SIZE; puzzle++) {
            screen().goOn();
            answerPuzzle(true);
        }
        assertThat(screen().getState().frame().moral()).isEqualTo("4 of 5 right. You are at level 3.");
        screen().goOn();
        assertThat(screen().getState().frame().place()).isEqualTo("Puzzle 1 of 5 · level 3");
        relaunch();
        app.go(new Route.Puzzles());
        assertThat(screen().getState().getHost()).isEqualTo(Host.TRICKY);
    }

    @Test
    void helpOpensAtThePageOnLearn() {
        for (Route route : List.of(new Route.Learn(), new Route.LearnStep(Lesson.THE_RACE))) {
            app.go(route).shell.frame().help();
            assertThat(app.front(HelpViewModel.class).getTopic().getValue().id())
                    .isEqualTo("learn");
        }
    }
}
