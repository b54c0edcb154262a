package hunch.app.ui.screen.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Language;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Task;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.app.ui.screen.settings.SettingsViewModel;
import hunch.app.ui.screen.together.SearchViewModel;
import hunch.core.guess.Scale;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is stored nowhere keeps its place when the language changes. */
class ChangingLanguageTest {
    @TempDir
    Path folder;

    private HeadlessApp app;

    @BeforeEach
    void open() {
        app = new HeadlessApp(folder, "--seed", "1");
    }

    @ParameterizedTest
    @EnumSource(names = {"DOUBLING", "TWO_OF_FOUR", "THE_BIG_DRAW", "A_WHOLE_CASE"})
    void aLessonKeepsItsTaskAndWhatWasTyped(Lesson lesson) {
        app.go(new Route.LearnStep(lesson));
        screen().onward();
        screen().pick(screen().task().hint());
        screen().getEntry().setText("3");
        Task task = screen().task();
        TaskState state = screen().getState();
        speak("de");
        assertThat(screen().task()).isEqualTo(task);
        speak("en");
        assertThat(screen().getState()).isEqualTo(state);
        assertThat(screen().getEntry().getText()).isEqualTo("3");
    }

    @Test
    void aSetOfPuzzlesKeepsItsPuzzleAndItsScore() {
        app.go(new Route.Puzzles());
        for (int puzzle = 0; puzzle < 3; puzzle++) {
            screen().onward();
            screen().pick(screen().task().hint());
        }
        Task solved = screen().task();
        TaskState state = screen().getState();
        speak("de");
        assertThat(screen().task()).isEqualTo(solved);
        speak("en");
        assertThat(screen().getState()).isEqualTo(state);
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

    private TaskViewModel screen() {
        return app.screen(TaskViewModel.class);
    }

    private void speak(String language) {
        app.go(new Route.Settings())
                .front(SettingsViewModel.class)
                .getLanguage()
                .setValue(new LanguageChoice(Optional.of(new Language(language))));
        app.router.closeSheet();
    }
}
