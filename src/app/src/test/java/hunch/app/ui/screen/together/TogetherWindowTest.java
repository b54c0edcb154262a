package hunch.app.ui.screen.together;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.GuessGame;
import hunch.app.ui.WindowTestBase;
import hunch.app.ui.route.Route;
import hunch.core.challenge.Challenge;
import hunch.core.challenge.ChallengeCode;
import hunch.core.detective.DrawSize;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Setup;
import hunch.core.together.Contest;
import hunch.core.together.SecretRules;
import hunch.core.together.SeekStandings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.Control;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class TogetherWindowTest extends WindowTestBase {
    private void seek(SecretRules rules) {
        launch("--seed", "1");
        go(new Route.ContestRound(new Contest(List.of("Ana", "Ben"), rules, SeekStandings.start(1))));
    }

    /** All that can be read or heard: texts, tooltips and what a screen reader is told. */
    private List<String> everythingSaid() {
        return get(() -> stage.getScene().getRoot().lookupAll("*").stream()
                .flatMap(node -> Stream.of(
                        node instanceof Text text ? text.getText() : null,
                        node instanceof Control control && control.getTooltip() != null
                                ? control.getTooltip().getText()
                                : null,
                        node.queryAccessibleAttribute(AccessibleAttribute.TEXT),
                        node.queryAccessibleAttribute(AccessibleAttribute.HELP)))
                .filter(Objects::nonNull)
                .map(Object::toString)
                .sorted()
                .toList());
    }

    @Test
    void aWordIsNeverShownWhileItIsTypedRefusedOrSought() {
        seek(new SecretRules.Guessing(GuessGame.WORD.classic()));
        enter("elephnat");
        assertThat(text("#feedback")).contains("not one of Hunch's secret words");
        robot.write("elephant");
        assertThat(everythingSaid()).noneMatch(said -> said.contains("eleph"));
        press(KeyCode.ENTER);
        enter("lamp");
        assertThat(text("#line")).isEqualTo("Earlier than “lamp”.");
        assertThat(everythingSaid()).noneMatch(said -> said.contains("eleph"));
        enter("elephant");
        assertThat(text("#heading")).isEqualTo("Ben needed 2 guesses");
    }

    @Test
    void twoDrawsThatScoreAlikeLookAndSoundAlike() {
        seek(new SecretRules.Tickets(TicketRules.of(DrawSize.DEFAULT)));
        Route round = get(() -> shell.router().backStack().get(1));
        enter("1 5 6 7", "1 2 3 4");
        List<String> first = everythingSaid();
        assertThat(first).contains("That ticket matched 1.");
        go(round);
        List.of("12", "4", "10", "11", "#hide").forEach(this::click);
        enter("1 2 3 4");
        assertThat(everythingSaid()).isEqualTo(first);
    }

    @Test
    void theKeysPassBetweenSeekerAndHiderAndASecondEnterAnswersNothing() {
        seek(new SecretRules.Guessing(GuessGame.LETTER.classic()));
        enter("m", "");
        assertThat(text("#headline")).isEqualTo("Ana, is it m?");
        press(KeyCode.RIGHT);
        enter("y");
        assertThat(text("#headline")).isEqualTo("Ana, is it y?");
        press(KeyCode.Y);
        assertThat(text("#heading")).isEqualTo("Ben needed 2 guesses");
        press(KeyCode.ENTER);
        assertThat(text("#headline")).startsWith("Ben, think of a letter");
    }

    @Test
    void theWindowsCloseButtonAsksInTheMiddleOfAMatch() {
        seek(new SecretRules.Guessing(GuessGame.NUMBER.classic()));
        enter("10");
        fx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(showing()).isEqualTo("confirm");
        assertThat(get(stage::isShowing)).isTrue();
    }

    @Test
    void oneDrawLightsEveryTicketAndTheTallyRuns() {
        launch("--seed", "1");
        go(new Route.SharedDraw(List.of("Ana", "Ben")));
        enter("1 2 3", " 4 5 6", "4 5 6 7 8 9");
        click("#many");
        click("#action");
        SharedDrawViewModel model = model(SharedDrawViewModel.class);
        List<Integer> balls = model.draw().getValue().orElseThrow().balls();
        long matches = balls.stream().filter(ball -> ball <= 6).count()
                + balls.stream().filter(ball -> ball >= 4 && ball <= 9).count();
        assertThat(get(() -> stage.getScene().getRoot().lookupAll(".ticket-numbers .spot").stream()
                        .filter(spot -> spot.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                        .count()))
                .isPositive()
                .isEqualTo(matches);
        assertThat(text("#caption")).isEqualTo("101 draws so far");
    }

    @Test
    void aSecretForAFriendBecomesACodeAndLeavesTheScreen() {
        launch();
        go(new Route.SetSecret());
        click("Word");
        click("#entry");
        enter("zygote");
        click("zoo");
        Setup setup = ((Challenge.Single) ChallengeCode.find(platform.clipboard)).setup();
        assertThat(setup.rules().scale().label(setup.secret())).isEqualTo("zoo");
        assertThat(text("#code")).isEqualTo(platform.clipboard);
        assertThat(everythingSaid()).noneMatch(said -> said.contains("zoo"));
    }
}
