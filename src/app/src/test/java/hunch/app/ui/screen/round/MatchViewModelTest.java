package hunch.app.ui.screen.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import hunch.app.ui.mvvm.ButtonItem;
import hunch.app.ui.screen.round.MatchViewModel.CardState;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchViewModelTest {
    @TempDir
    Path folder;

    @Test
    void itAsksHowManyGamesUntilTheFirstGuessAndRemembersTheAnswer() {
        var table = new RoundFixture(folder, "letter");
        assertThat(table.round().getMatch().getLabel()).isEqualTo("How many games?");
        assertThat(table.round().getMatch().getCards()).hasSize(8);

        table.round().getMatch().getCards().get(4).press();
        assertThat(table.app.session().attempt().series().match().games()).isEqualTo(5);
        table.guess("2");
        assertThat(new RoundFixture(folder, "letter")
                        .round()
                        .getMatch()
                        .getCards()
                        .get(1)
                        .state())
                .isEqualTo(CardState.CHOSEN);

        MatchViewModel match = table.guess(table.app.session().round().answer() == 0 ? "b" : "a")
                .getMatch();
        assertThat(match.getLabel()).isEqualTo("Game 1 of 2");
        assertThat(match.getCards()).noneMatch(ButtonItem::isPressable);
    }

    @Test
    void theScoreboardOutlivesALaunchAndTheMatchEndsOnItsSummary() {
        var table = new RoundFixture(
                folder,
                "letter",
                "--letters",
                Fixtures.file(folder, "mine.txt", "d b g").toString());
        table.finish("v w x y z").onward();
        RoundResultViewModel second = table.finish("b");
        assertThat(second.getOnwardLabel()).isEqualTo("Next letter");

        table = new RoundFixture(folder, "letter");
        assertThat(table.round().getMatch().getCards())
                .extracting(card -> card.label() + " " + card.state())
                .containsExactly("d LOST", "b WON", "? CURRENT");

        RoundResultViewModel last = table.finish("g");
        assertThat(last.getTitle()).isEqualTo("Congratulations! The letter was “g”.");
        last.onward();
        MatchResultViewModel summary = table.app.front(MatchResultViewModel.class);
        assertThat(summary.getHeading()).isEqualTo("Congratulations! You won the match: 2 of 3.");
        assertThat(summary.getPlayed())
                .extracting(game -> game.card().text() + " " + game.medal())
                .containsExactly("d NONE", "b BRONZE", "g BRONZE");
        summary.onward();
        assertThat(table.round().getMatch().getLabel()).isEqualTo("How many games?");
    }
}
