package hunch.app.desktop.players;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.WindowTestBase;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.model.Player;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PlayersWindowTest extends WindowTestBase {
    @Test
    void aPlayerIsAddedByKeyboardAndLeftByMouse() {
        launch();
        go(new PlayerRoute.Players());
        await("players");
        click("#add");
        robot.write("Ana");
        press(KeyCode.TAB);
        press(KeyCode.RIGHT);
        press(KeyCode.ENTER);
        await("home");
        assertThat(shell.play().players().roster().join().current())
                .extracting(Player::name, Player::picture)
                .containsExactly("Ana", Player.Picture.MOON);

        go(new PlayerRoute.Players());
        await("players");
        click("Player 1");
        await("home");
        assertThat(shell.play().players().roster().join().current()).isEqualTo(Player.FIRST);
    }
}
