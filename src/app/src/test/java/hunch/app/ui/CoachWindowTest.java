package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Origin;
import hunch.app.service.games.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;
import hunch.app.ui.screen.stats.MedalsTab;
import hunch.app.ui.screen.stats.RoundsTab;
import hunch.app.ui.screen.stats.StatsViewModel;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CoachWindowTest extends WindowTestBase {
    @Test
    void theArrowKeysWalkTheReviewAndRetryStartsFromTheChosenGuess() {
        launch();
        go(new Route.Review(played("2 10 12"), ""));
        assertThat(text("#skill")).isEqualTo("49");
        press(KeyCode.DOWN);
        assertThat(text("#title")).isEqualTo("Guess 1: why 2 was risky");
        press(KeyCode.DOWN);
        assertThat(text("#title")).isEqualTo("Guess 2: why 10 was best");
        click("#retry");
        await("round");
        assertThat(get(() -> shell.router().backStack()))
                .last()
                .isInstanceOfSatisfying(Route.PlayRound.class, retry -> {
                    assertThat(retry.session().attempt().origin()).isEqualTo(Origin.RETRY);
                    assertThat(retry.session().round().turns()).hasSize(1);
                });
    }

    @Test
    void statsLeadsToAReviewAndBack() {
        launch();
        played("2 10 12");
        go(new Route.Stats(new StatsPosition()));
        await(() -> model(StatsViewModel.class).getShown().tab() instanceof MedalsTab);
        click("Games");
        await(() -> model(StatsViewModel.class).getShown().tab() instanceof RoundsTab);
        click("Won in 3 of 5");
        await("review");
        assertThat(text("#skill")).isEqualTo("49");
        press(KeyCode.ALT, KeyCode.LEFT);
        await("stats");
        await(() -> model(StatsViewModel.class).getShown().tab() instanceof RoundsTab);
        assertThat(find("Wins, by guesses needed").isVisible()).isTrue();
    }

    @Test
    void theArrowKeysMoveBetweenTheCalendarsDaysAndAcrossMonths() {
        launch();
        go(new Route.Calendar());
        press(KeyCode.LEFT);
        assertThat(text("#dayName")).isEqualTo("Sunday 22 March");
        for (int week = 0; week < 4; week++) {
            press(KeyCode.UP);
        }
        press(KeyCode.RIGHT);
        assertThat(text("#dayName")).isEqualTo("Monday 23 February");
        assertThat(text("#month")).isEqualTo("February 2026");
    }

    private RoundSession played(String guesses) {
        return Fixtures.guess(shell.services().games().code(Fixtures.secret(12)).join(), guesses);
    }
}
