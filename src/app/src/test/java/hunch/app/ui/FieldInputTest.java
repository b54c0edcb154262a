package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.ui.route.Route;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.image.WritableImage;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** The text field that every screen uses. */
class FieldInputTest extends WindowTestBase {
    private TextField open(String language) {
        launch("--language", language);
        go(new Route.EnterCode());
        return (TextField) find("#entry");
    }

    @Test
    void pastedCellsStayApart() {
        TextField entry = open("en");

        fx(() -> entry.replaceSelection("3\t11\r\n17"));

        assertThat(entry.getText()).isEqualTo("3 11 17");
    }

    @Test
    void theCaretIsDrawnWhereItStands() {
        TextField entry = open("en");
        robot.targetWindow(stage).write("1234");
        settle();
        List<Integer> atTheEnd = middleRow(entry);

        press(KeyCode.LEFT);
        assertThat(middleRow(entry)).isNotEqualTo(atTheEnd);

        press(KeyCode.RIGHT);
        assertThat(middleRow(entry)).isEqualTo(atTheEnd);
    }

    @Test
    void theCaretDoesNotCutThroughACentredPrompt() {
        launch("number");
        Node caret = find("#entry").lookup("Group > Path");
        assertThat(caret.getOpacity()).isZero();

        robot.targetWindow(stage).write("1");
        settle();

        assertThat(caret.getOpacity()).isOne();
    }

    @Test
    void itsMenuSpeaksTheWindowsLanguageAndActs() {
        TextField entry = open("de");
        fx(() -> {
            entry.setText("1234");
            entry.fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 9, 9, 9, 9, false, null));
        });
        var menu = (ContextMenu) get(() ->
                Window.getWindows().filtered(ContextMenu.class::isInstance).get(0));
        List<MenuItem> offered = menu.getItems().filtered(item -> !item.isDisable());
        assertThat(offered).extracting(MenuItem::getText).containsExactly("Einfügen", "Alles auswählen");

        fx(() -> {
            offered.get(1).fire();
            menu.hide();
        });

        assertThat(entry.getSelectedText()).isEqualTo("1234");
    }

    private static List<Integer> middleRow(TextField entry) {
        WritableImage picture = get(() -> entry.snapshot(null, null));
        return IntStream.range(0, (int) picture.getWidth())
                .mapToObj(x -> picture.getPixelReader().getArgb(x, (int) picture.getHeight() / 2))
                .toList();
    }
}
