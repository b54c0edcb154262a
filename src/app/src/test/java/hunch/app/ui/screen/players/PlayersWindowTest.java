package hunch.app.ui.screen.players;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Player;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.Route;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class PlayersWindowTest extends WindowTestBase {
    @Test
    void aPlayerIsAddedByKeyboardAndLeftByMouse() {
        launch();
        go(new Route.Players());
        await("players");
        click("#add");
        robot.write("Ana");
        press(KeyCode.TAB);
        press(KeyCode.RIGHT);
        press(KeyCode.ENTER);
        await("home");
        assertThat(shell.services().players().roster().join().current())
                .extracting(Player::name, Player::picture)
                .containsExactly("Ana", Player.Picture.MOON);

        go(new Route.Players());
        await("players");
        click("Player 1");
        await("home");
        assertThat(shell.services().players().roster().join().current()).isEqualTo(Player.FIRST);
    }

    @Test
    void aLongNameGivesWayToTheTabs() {
        launch("--language", "es", "--player", "María José Fernández");
        fx(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(792);
            stage.setHeight(560);
        });
        await(() -> stage.getScene().getWidth() == 792);
        settle();
        assertThat(Stream.of("#playTab", "#learnTab", "#labTab", "#statsTab")
                        .map(this::find)
                        .map(tab -> get(() -> ((Text) tab.lookup(".text")).getText())))
                .containsExactly("Jugar", "Aprender", "Laboratorio", "Progreso");
    }
}
