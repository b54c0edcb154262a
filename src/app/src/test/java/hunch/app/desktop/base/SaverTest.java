package hunch.app.desktop.base;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.app.text.Words;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaverTest {
    @TempDir
    Path folder;

    private String save(String typed) {
        var desk = new Desk(folder.resolve("data"));
        desk.natives.chosenFile = folder.resolve(typed);
        var said = new StringBuilder();
        new Saver(new Stagehand(new Words(Locale.US), desk.router, Runnable::run), desk.natives, Runnable::run)
                .save("any.csv", out -> out.append("new"), said::append);
        return said + desk.notice();
    }

    @ParameterizedTest
    @CsvSource({"marks, marks.csv", "marks.csv, marks.csv", "MARKS.CSV, MARKS.CSV", "week 3.1, week 3.1.csv"})
    void aNameGetsItsExtensionOnce(String typed, String saved) {
        assertThat(save(typed)).isEqualTo("Saved " + saved);
        assertThat(folder.resolve(saved)).hasContent("new");
    }

    @Test
    void aFileThatTheChooserDidNotAskAboutIsNotOverwritten() {
        Path earlier = Fixtures.file(folder, "marks.csv", "old");

        assertThat(save("marks")).isEqualTo("Saved marks (2).csv");
        assertThat(earlier).hasContent("old");
    }

    @Test
    void aFailureIsANoticeAndNeverCalledSaved() {
        assertThat(save("gone/marks.csv")).startsWith("Hunch could not write");
    }
}
