package hunch.app.ui.screen.rules;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.testing.Fixtures;
import hunch.app.testing.HeadlessApp;
import hunch.app.ui.route.Route;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LetterFileTest {
    @TempDir
    Path folder;

    private static LetterListChooser sheet(HeadlessApp app) {
        return app.go(new Route.ChangeRules(GuessGame.LETTER))
                .front(GuessRulesViewModel.class)
                .getLetterList();
    }

    @Test
    void theSheetOffersACopyToEditAndThenShowsWhereItIs() {
        var app = new HeadlessApp(folder);
        LetterListChooser list = sheet(app);
        assertThat(list.isCopyOffered()).isTrue();

        list.copyToDataFolder();
        app.settle();
        assertThat(list.isCopyOffered()).isFalse();
        assertThat(list.getPath()).isEqualTo(folder.resolve("letterList.txt").toString());

        Fixtures.file(folder, "letterList.txt", "z y");
        app.front(GuessRulesViewModel.class).play();
        assertThat(app.session().attempt().series().match().secrets()).containsExactly(25, 24);
    }

    @Test
    void aBadFileLeadsHomeAndTheSheetNamesItWithItsCause() {
        Path file = Fixtures.file(folder, "letterList.txt", "d\n7");
        var app = new HeadlessApp(folder, "letter");

        assertThat(app.showing()).isEqualTo("home");
        assertThat(sheet(app).getNote().getLine().getText()).contains(file.toString(), "Line 2");
        assertThat(app.front(GuessRulesViewModel.class).isPlayable()).isFalse();
    }
}
