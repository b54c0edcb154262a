package hunch.app.desktop.school;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.play.Games;
import hunch.core.challenge.HandIn;
import hunch.core.guess.Round;
import java.util.List;
import java.util.stream.IntStream;

/** One round of a hand-in, which opens in Review under the name that is on show for its pupil. */
public record RoundLink(Stagehand context, Games games, String pupil, int number, Round round) {
    static List<RoundLink> all(Stagehand context, Games games, String pupil, HandIn handIn) {
        return IntStream.range(0, handIn.rounds().size())
                .mapToObj(index -> new RoundLink(
                        context, games, pupil, index + 1, handIn.rounds().get(index)))
                .toList();
    }

    public String getLabel() {
        return context.words().number(number);
    }

    public Round.Status getStatus() {
        return round.status();
    }

    public String getDescription() {
        return context.words()
                .text(
                        round.status() == Round.Status.WON ? "school.roundWon" : "school.roundLost",
                        number,
                        context.words().text("common.guesses", round.turns().size()));
    }

    // As practice, so that nothing tried from there gets into anyone's history.
    public void review() {
        context.navigator()
                .go(new CoachRoute.Review(
                        games.practice(round), context.words().text("school.roundBy", pupil, number)));
    }
}
