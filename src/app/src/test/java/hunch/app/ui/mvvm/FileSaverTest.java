package hunch.app.ui.mvvm;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileSaverTest {
    @TempDir
    Path folder;

    private String save(String typed) {
        return save(typed, 1);
    }

    private String save(String typed, int kind) {
        var app = new HeadlessApp(folder.resolve("data"));
        app.platform.chosenFile = folder.resolve(typed);
        app.platform.chosenKind = kind;
        var said = new StringBuilder();
        new FileSaver(new ViewContext(new Messages(Locale.US), app.router, Runnable::run), app.platform, Runnable::run)
                .saveTable("any", rows -> rows.accept(List.of("new")), said::append);
        return said + app.notice();
    }

    @ParameterizedTest
    @CsvSource({"marks, marks.csv", "marks.csv, marks.csv", "MARKS.CSV, MARKS.CSV", "week 3.1, week 3.1.csv"})
    void aNameGetsItsExtensionOnce(String typed, String saved) {
        assertThat(save(typed)).isEqualTo("Saved " + saved);
        assertThat(folder.resolve(saved)).hasContent("\ufeffnew");
    }

    @ParameterizedTest
    @CsvSource({"marks, marks.xlsx", "marks.xlsx, marks.xlsx", "marks.csv, marks.csv", "marks.csv.xlsx, marks.csv"})
    void aWorkbookIsOfferedFirstButATypedExtensionDecides(String typed, String saved) throws IOException {
        assertThat(save(typed, 0)).isEqualTo("Saved " + saved);
        assertThat(Files.readAllBytes(folder.resolve(saved))[0] == 'P').isEqualTo(saved.endsWith("xlsx"));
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
