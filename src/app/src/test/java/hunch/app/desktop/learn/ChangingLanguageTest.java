package hunch.app.desktop.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.settings.SettingsViewModel;
import hunch.app.desktop.settings.Spoken;
import hunch.app.desktop.yours.SearchViewModel;
import hunch.app.model.Language;
import hunch.app.play.learn.Exercise;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.play.learn.Pupil;
import hunch.app.play.learn.Task;
import hunch.app.testing.Desk;
import hunch.core.coach.Puzzle;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is stored nowhere keeps its place when the language changes. */
class ChangingLanguageTest {
    @TempDir
    Path folder;

    private Desk desk;

    @BeforeEach
    void open() {
        desk = new Desk(folder, "--seed", "1");
    }

    @Test
    void aLessonKeepsItsTaskAndWhatWasSolved() {
        desk.go(new LearnRoute.Step(Lesson.NO_ROOM));
        boolean german = false;
        for (Task task : Lesson.NO_ROOM.tasks()) {
            for (int pick : Pupil.script(task).right()) {
                screen().getEntry().setText(Integer.toString(pick));
                Exercise before = screen().exercise();
                german = !german;
                speak(german ? "de" : "es");
                assertThat(screen().exercise()).isEqualTo(before);
                screen().submit();
            }
            screen().goOn();
        }
        CompletableFuture<Progress.Standing> standing = new Progress(desk.play.shelf()).read();
        desk.settle();
        assertThat(standing.join().finished()).containsExactly(Lesson.NO_ROOM);
    }

    @Test
    void aSetOfPuzzlesKeepsItsPuzzleAndItsScore() {
        desk.go(new LearnRoute.Puzzles());
        for (int puzzle = 0; puzzle < 3; puzzle++) {
            screen().goOn();
            screen().pick(new Puzzle(screen().exercise().round()).solutions().get(0));
        }
        Exercise solved = screen().exercise();
        ExerciseFrame frame = screen().frame(solved);
        speak("de");
        assertThat(screen().exercise()).isEqualTo(solved);
        speak("en");
        assertThat(screen().frame(solved)).isEqualTo(frame);
    }

    @Test
    void hunchKeepsTheAnswersThatItWasGiven() {
        desk.go(new LearnRoute.Search(new Scale.Numbers(1, 20), false))
                .screen(SearchViewModel.class)
                .higher();
        speak("de");
        assertThat(desk.screen(SearchViewModel.class).getState().seeker().turns())
                .hasSize(1);
    }

    private ExerciseViewModel screen() {
        return desk.screen(ExerciseViewModel.class);
    }

    private void speak(String language) {
        desk.go(new FrontRoute.Settings())
                .front(SettingsViewModel.class)
                .getLanguage()
                .setValue(new Spoken(Optional.of(new Language(language))));
        desk.router.closeSheet();
    }
}
