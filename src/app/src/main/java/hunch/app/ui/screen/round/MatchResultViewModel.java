package hunch.app.ui.screen.round;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.service.games.Games;
import hunch.app.ui.art.CardFace;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.app.ui.screen.result.ResultViewModel;
import hunch.core.coach.Coach;
import hunch.core.coach.Medal;
import hunch.core.guess.Match;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The summary that a match ends on: its score, and the medals won. */
public final class MatchResultViewModel extends ResultViewModel {
    private final Attempt last;
    private final int won;
    private final int played;

    public MatchResultViewModel(ViewContext context, Attempt last, Games games) {
        super(context);
        this.last = last;
        Match match = Objects.requireNonNull(last.series()).match();
        won = match.wonWith(last.round());
        played = match.games();
        sentenceProperty().set(messages.text("result.anotherMatch"));
        whenDone(games.earlierInMatch(last), earlier -> figuresProperty().set(medals(earlier)));
    }

    @Override
    public String getTitle() {
        return messages.text(isWon() ? "result.matchWon" : "result.matchOver", won, played);
    }

    @Override
    public String getGame() {
        return GuessGame.LETTER.id();
    }

    @Override
    public CardFace getCard() {
        return new CardFace(isWon() ? CardFace.Side.FOUND : CardFace.Side.MISSED, won + "/" + played);
    }

    @Override
    public void onward() {
        navigator.replace(new Route.NewRound(last.round().rules()));
    }

    private boolean isWon() {
        return 2 * won > played;
    }

    private String medals(List<Attempt> earlier) {
        Map<Medal, Long> counts = Stream.concat(earlier.stream(), Stream.of(last))
                .map(game -> Coach.review(game.round()).medal(game.hinted()))
                .filter(medal -> medal != Medal.NONE)
                .collect(Collectors.groupingBy(medal -> medal, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(count ->
                        messages.text("result.medals", count.getValue(), messages.name("medal.name", count.getKey())))
                .collect(Collectors.joining(" · "));
    }
}
