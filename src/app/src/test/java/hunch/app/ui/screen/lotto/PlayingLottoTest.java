package hunch.app.ui.screen.lotto;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.HistoryItem;
import hunch.app.testing.Fixtures;
import hunch.app.ui.WindowTestBase;
import hunch.core.lotto.Draw;
import hunch.core.lotto.Preset;
import hunch.core.lotto.Ticket;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PlayingLottoTest extends WindowTestBase {
    private static final String[] POWERBALL = "lotto --picks 5 --to 69 --extra-picks 1 --extra-to 26".split(" ", -1);
    private static final Ticket TICKET = Ticket.parse(Preset.POWERBALL.lottery(), "5 9 23 44 61 + 9");

    @Test
    void byGridAndFieldThroughPlayAgain() {
        launch("lotto", "--seed", "1");
        click("#pick7");
        click("#entry");
        press(KeyCode.END);
        enter(" 1 2 3 4 5");
        assertThat(text("#heading")).matches("You matched \\d of 6.");
        click("Play again");
        assertThat(text("#headline")).isEqualTo("Your ticket is ready");
        assertThat(text("#action")).isEqualTo("Draw");
        assertThat(balls("#grid")).isEmpty();
    }

    @Test
    void theNumbersStayInTheirRowsWhenTheResultComes() {
        launch("lotto");
        Supplier<Long> inTheTopRow = () -> stage.getScene().getRoot().lookupAll(".cell-of-ticket").stream()
                .filter(cell -> cell.getLayoutY()
                        == stage.getScene().lookup("#pick1").getParent().getLayoutY())
                .count();
        click("Quick pick");
        long before = get(inTheTopRow::get);
        click("Draw");
        assertThat(showing()).isEqualTo("result");
        assertThat(get(inTheTopRow::get)).isEqualTo(before);
    }

    @Test
    void twoDrumsByMouse() {
        launch(POWERBALL);
        Stream.of("#extra9", "#pick61", "#pick5", "#pick9", "#pick23", "#pick44", "Draw")
                .forEach(this::click);
        Draw draw = saved();
        assertThat(draw.ticket()).isEqualTo(TICKET);
        assertThat(text("#heading"))
                .isEqualTo(
                        "You matched %d of 5, and %d of 1 in the second drum.",
                        draw.result().matches(), draw.result().extra());
        assertThat(balls(".tray")).extracting(Ball::number).isEqualTo(draw.allBalls());
        assertThat(balls("#grid")).extracting(Ball::number).containsExactlyInAnyOrderElementsOf(draw.allBalls());
    }

    @Test
    void twoDrumsByKeyboard() {
        launch(POWERBALL);
        enter("05-09-23-44-61 PB 09");
        assertThat(saved().ticket()).isEqualTo(TICKET);
        assertThat(showing()).isEqualTo("result");
        press(KeyCode.ENTER);
        assertThat(showing()).isEqualTo("lotto");
        press(KeyCode.ENTER);
        assertThat(Fixtures.entries(folder)).hasSize(2);
    }

    @Test
    void aTicketPastedFromSpreadsheetCellsIsSixNumbers() {
        launch("lotto");
        fx(() -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "3\t11\t17\t22\t30\t38\r\n"));
            ((TextField) find("#entry")).paste();
        });
        press(KeyCode.ENTER);
        assertThat(saved().ticket().numbers()).containsExactly(3, 11, 17, 22, 30, 38);
    }

    @Test
    void skippingADrawRevealsAllItsBallsAtRest() {
        launch("lotto", "--picks", "20", "--to", "100");
        animate();
        click("Quick pick");
        click("Draw");
        click("Skip");
        assertThat(showing()).isEqualTo("result");
        assertThat(balls(".tray"))
                .hasSize(20)
                .filteredOn(ball -> ball.lookup(".tick").isVisible())
                .hasSize(saved().result().matches());
        assertThat(balls("#grid")).hasSize(20).allMatch(ball -> ball.getTranslateX() == 0 && ball.getTranslateY() == 0);
    }

    @Test
    void aDoubleClickNeitherUnpicksANumberNorSkipsTheDraw() {
        launch("lotto");
        animate();
        click("#pick7");
        for (String next : List.of("#pick7", "#pick8")) {
            pause(250);
            robot.clickOn(find(next));
        }
        settle();
        assertThat(get(() -> ((TextField) find("#entry")).getText())).isEqualTo("7, 8");

        click("Quick pick");
        click("Draw");
        pause(550);
        robot.clickOn(find("#action"));
        settle();
        assertThat(get(() -> model(LottoViewModel.class).skips().getValue())).isEqualTo(0);
    }

    @Test
    void backspaceAfterARefusalTakesOnlyTheBadNumber() {
        launch("lotto");
        enter("1 2 40 4 5 6");
        press(KeyCode.BACK_SPACE);
        enter("3");
        assertThat(saved().ticket().numbers()).containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void typingReplacesATicketThatWasFilledInWhereverTheFocusIs() {
        launch("lotto");
        click("Quick pick");
        press(KeyCode.DIGIT1);
        enter(" 2 3 4 5 6");
        assertThat(saved().ticket().numbers()).containsExactly(1, 2, 3, 4, 5, 6);
    }

    private Draw saved() {
        return ((HistoryItem.OfDraw) Fixtures.entries(folder).get(0)).draw();
    }

    private List<Ball> balls(String within) {
        return get(() -> visible(stage.getScene().lookup(within))
                .filter(Ball.class::isInstance)
                .map(Ball.class::cast)
                .toList());
    }
}
