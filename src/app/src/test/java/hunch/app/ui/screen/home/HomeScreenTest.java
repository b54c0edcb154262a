package hunch.app.ui.screen.home;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.Route;
import java.util.ArrayList;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HomeScreenTest extends WindowTestBase {
    @Test
    void twelveControlsAreReachedInTheOrderOfTheGamesFirst() {
        launch();
        var stops = new ArrayList<String>();
        while (get(() -> stage.getScene().lookup(".home").isFocusWithin())) {
            stops.add(get(() -> stage.getScene().getFocusOwner().getId()));
            press(KeyCode.TAB);
        }
        assertThat(String.join(" ", stops))
                .isEqualTo("numberPlay letterPlay lottoPlay wordPlay detectivePlay"
                        + " liarDaily wordDaily detectiveDaily together enterCode trail teach");
    }

    @Test
    void eachGameIsOnePressAway() {
        launch();
        Map.of(
                        "#numberPlay",
                        "round",
                        "#letterPlay",
                        "round",
                        "#lottoPlay",
                        "lotto",
                        "#wordPlay",
                        "round",
                        "#detectivePlay",
                        "detective")
                .forEach((card, page) -> {
                    click(card);
                    await(page);
                    go(new Route.Home());
                });
        press(KeyCode.ENTER);
        assertThat(showing()).isNotEqualTo("home");
    }
}
