package hunch.app.ui.screen.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Language;
import hunch.app.service.learn.Exercise;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.Pupil;
import hunch.app.service.learn.Task;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.app.ui.screen.settings.SettingsViewModel;
import hunch.app.ui.screen.yours.SearchViewModel;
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

    private HeadlessApp app;

    @BeforeEach
    void open() {
        app = new HeadlessApp(folder, "--seed", "1");
    }

    @Test
    void aLessonKeepsItsTaskAndWhatWasSolved() {
        app.go(new Route.LearnStep(Lesson.NO_ROOM));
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
        CompletableFuture<Progress.Standing> standing = new Progress(app.services.shelf()).read();
        app.settle();
        assertThat(standing.join().finished()).containsExactly(Lesson.NO_ROOM);
    }

    @Test
    void aSetOfPuzzlesKeepsItsPuzzleAndItsScore() {
        app.go(new Route.Puzzles());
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
        app.go(new Route.Search(new Scale.Numbers(1, 20), false))
                .screen(SearchViewModel.class)
                .higher();
        speak("de");
        assertThat(app.screen(SearchViewModel.class).getState().seeker().turns())
                .hasSize(1);
    }

    private ExerciseViewModel screen() {
        return app.screen(ExerciseViewModel.class);
    }

    private void speak(String language) {
        app.go(new Route.Settings())
                .front(SettingsViewModel.class)
                .getLanguage()
                .setValue(new LanguageChoice(Optional.of(new Language(language))));
        app.router.closeSheet();
    }
}
