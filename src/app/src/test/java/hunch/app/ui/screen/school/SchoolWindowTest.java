package hunch.app.ui.screen.school;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.service.school.Markbook;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Habit;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.MarksPosition;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.guess.Round;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SchoolWindowTest extends WindowTestBase {
    @Test
    void aPupilDoesAnAssignmentByKeyboard() {
        HandIn ada = Habit.HALVES.play(new Assignment(Fixtures.NUMBER, 2, false, 5), "Ada");
        launch("code", ada.assignment().code());
        await("pupil");
        enter("Ada");
        for (Round round : ada.rounds()) {
            await("round");
            round.turns().forEach(turn -> enter(String.valueOf(turn.guess() + 1)));
            await("result");
            press(KeyCode.ENTER);
        }
        await("hand-in");
        press(KeyCode.ENTER);
        assertThat(platform.clipboard).isEqualTo(ada.line()).isEqualTo(text("#line"));
    }

    @Test
    void theTableSortsAndKeepsItsPlaceAcrossAReview() {
        launch();
        go(new Route.Marks(new Markbook.Entry(Habit.CLASSIC, "7b", Fixtures.TODAY), new MarksPosition()));
        platform.clipboard =
                String.join("\n", Habit.HALVES.line("Ada"), Habit.COUNTS_UP.line("Cy"), Habit.LEANS_LOW.line("Bo"));
        press(KeyCode.SHORTCUT, KeyCode.V);
        await(() -> model(MarksViewModel.class).getState().isFilled());
        assertThat(names()).containsExactly("Ada", "Bo", "Cy");

        click("Skill");
        assertThat(names()).containsExactly("Cy", "Bo", "Ada");
        click("Bo");
        click("#review");
        assertThat(showing()).isEqualTo("review");
        click("#back");
        await(() -> model(MarksViewModel.class).getState().isFilled());
        assertThat(names()).containsExactly("Cy", "Bo", "Ada");
        assertThat(get(() -> table().getSelectionModel().getSelectedItem().name()))
                .isEqualTo("Bo");

        fx(() -> table().requestFocus());
        press(KeyCode.SPACE);
        assertThat(names()).containsExactly("Ada", "Bo", "Cy");
        press(KeyCode.RIGHT);
        assertThat(names()).containsExactly("Cy", "Bo", "Ada");

        click("#hideNames");
        assertThat(names()).containsExactlyInAnyOrder("Pupil 1", "Pupil 2", "Pupil 3");
    }

    private List<String> names() {
        return get(() -> table().getItems().stream().map(MarkRow::name).toList());
    }

    private MarksTable table() {
        return (MarksTable) find("#table");
    }
}
