package hunch.app.ui.screen.school;

import hunch.app.service.games.Games;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.challenge.HandIn;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.guess.Round;
import java.util.List;
import java.util.stream.IntStream;

/** One round of a hand-in, which opens in Review under the name that is on show for its pupil. */
public record RoundLink(
        ViewContext context, Games games, String pupil, int number, Round round, boolean hinted, boolean forTeacher) {
    static List<RoundLink> all(ViewContext context, Games games, String pupil, HandIn handIn, boolean forTeacher) {
        return IntStream.range(0, handIn.rounds().size())
                .mapToObj(index -> new RoundLink(
                        context,
                        games,
                        pupil,
                        index + 1,
                        handIn.rounds().get(index),
                        handIn.hinted().contains(index),
                        forTeacher))
                .toList();
    }

    public String getLabel() {
        return context.messages().number(number);
    }

    public Medal getMedal() {
        return Coach.review(round).medal(hinted);
    }

    public String getDescription() {
        return context.messages()
                .text(
                        round.status() == Round.Status.WON ? "school.roundWon" : "school.roundLost",
                        number,
                        context.messages().text("common.guesses", round.turns().size()));
    }

    // As practice, so that nothing tried from there gets into anyone's history.
    public void review() {
        context.navigator()
                .go(new Route.Review(
                        games.practice(round), context.messages().text("school.roundBy", pupil, number), forTeacher));
    }
}
