package hunch.app.ui.screen.together;

import hunch.app.messages.DeductionMessages;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.result.ResultViewModel;
import hunch.core.together.Contest;
import hunch.core.together.SeekStandings;
import hunch.core.together.Standings;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The score between two rounds of a contest and, after the last, its winner. */
public final class ContestResultViewModel extends ResultViewModel {
    private final Contest contest;
    private final Standings standings;

    public ContestResultViewModel(ViewContext context, Contest contest) {
        super(context);
        this.contest = contest;
        standings = contest.standings();
        String onward = isHalfwayThroughPair() ? "together.swap" : "result.nextRound";
        onwardLabelProperty().set(messages.text(standings.isOver() ? "together.rematch" : onward));
        if (!standings.isOver()) {
            sentenceProperty()
                    .set(contest.hider()
                            .map(hider -> messages.text("together.next.seek", hider, contest.guesser(0)))
                            .orElseGet(() -> messages.text("together.next.teams", contest.guesser(0))));
        }
    }

    @Override
    public String getTitle() {
        List<String> leaders =
                standings.leaders().stream().map(contest.names()::get).toList();
        String names = DeductionMessages.list(messages, leaders);
        if (standings.isOver()) {
            return messages.text(leaders.size() == 1 ? "together.winner" : "together.tie", names);
        }
        if (standings instanceof SeekStandings seek) {
            return isHalfwayThroughPair() ? firstOfPair(seek) : pairOutcome(seek);
        }
        return messages.text(leaders.size() == 1 ? "together.ahead" : "together.level", names);
    }

    @Override
    public String getFact() {
        if (standings instanceof SeekStandings seek) {
            return isHalfwayThroughPair()
                    ? ""
                    : eachSide(side -> ContestState.needed(
                            messages, contest.names().get(side), seek.count(seek.pairsPlayed() - 1, side)));
        }
        return eachSide(side -> messages.text(
                "together.points", contest.names().get(side), standings.points().get(side)));
    }

    @Override
    public String getGame() {
        return SecretGame.of(contest.rules()).id();
    }

    @Override
    public CardFace getCard() {
        return new CardFace(
                standings.isOver() ? CardFace.Side.FOUND : CardFace.Side.PLAIN,
                standings.points().stream().map(String::valueOf).collect(Collectors.joining(" : ")));
    }

    @Override
    public void onward() {
        navigator.replace(new Route.ContestRound(standings.isOver() ? contest.with(standings.rematch()) : contest));
    }

    @Override
    public void decline() {
        navigator.go(new Route.Together());
    }

    private boolean isHalfwayThroughPair() {
        return standings instanceof SeekStandings seek && seek.toBeat().isPresent();
    }

    private String firstOfPair(SeekStandings seek) {
        return ContestState.needed(
                messages, contest.hider().orElseThrow(), seek.toBeat().orElseThrow());
    }

    private String pairOutcome(SeekStandings seek) {
        return seek.winnerOf(seek.pairsPlayed() - 1).stream()
                .mapToObj(side ->
                        messages.text("together.pairWon", contest.names().get(side)))
                .findFirst()
                .orElseGet(() -> messages.text("together.pairTied"));
    }

    // With no-break spaces, so that the line wraps only between sides.
    private String eachSide(IntFunction<String> text) {
        return IntStream.range(0, contest.names().size())
                .mapToObj(side -> text.apply(side).replace(' ', '\u00a0'))
                .collect(Collectors.joining("\u00a0· "));
    }
}
