package hunch.app.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.Route;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class ButtonListTest extends WindowTestBase {
    @Test
    void theFirstButtonsHaveTheirClassesAndKeepTheirNodesWhenTheirStateChanges() {
        launch();
        go(new Route.ChangeRules(GuessGame.NUMBER));
        Node classic = find("Classic");
        assertThat(classic.getStyleClass()).contains("button", "small", "shortcut");
        assertThat(classic.getPseudoClassStates()).contains(PseudoClass.getPseudoClass("true"));

        click("1 to 100 in 7");
        assertThat(find("Classic")).isSameAs(classic);
        assertThat(classic.getPseudoClassStates()).contains(PseudoClass.getPseudoClass("false"));
    }
}
