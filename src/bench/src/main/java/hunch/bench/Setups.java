package hunch.bench;

import hunch.app.model.Attempt;
import hunch.app.model.DetectiveStart;
import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.core.challenge.Assignment;
import hunch.core.coach.Coach;
import hunch.core.detective.Balls;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.CaseSetup;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import hunch.core.detective.TicketRules;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.Turn;
import hunch.core.together.Contest;
import hunch.core.together.SecretRules;
import hunch.core.together.TeamStandings;
import java.util.ArrayList;
import java.util.List;

/** Rounds that the benchmarks share. */
final class Setups {
    static final Setup TWELVE = new Setup(GuessGame.NUMBER.classic(), 11, 0);
    static final Setup MILLION = new Setup(new Rules(new Scale.Numbers(1, 1_000_000), 20, Host.FAIR), 123_456, 0);
    static final Assignment HOMEWORK = new Assignment(GuessGame.NUMBER.classic(), 3, false, 1);
    static final CaseSetup HARDEST_CASE = new CaseSetup(CaseLevel.of(7), 1);
    static final RoundSetup TICKETS =
            new RoundSetup(new TicketRules(DrawSize.FIVE_OF_20, 15), Balls.of(1, 6, 11, 12, 13), 0);
    static final Contest TEAMS = new Contest(
            List.of("A", "B"), new SecretRules.Guessing(GuessGame.NUMBER.classic()), TeamStandings.start(2, 1));

    private Setups() {}

    static DetectiveStart start(DetectiveSetup setup) {
        return new DetectiveStart(Attempt.newToken(), setup, Origin.FRESH, null);
    }

    /** The round, played to its end by the hints. */
    static Round playedWell(Setup setup) {
        var guesses = new ArrayList<Integer>();
        Round round = Round.start(setup);
        while (!round.isOver()) {
            guesses.add(Coach.advise(round).hint());
            round = Round.replay(setup, guesses);
        }
        return round;
    }

    static List<Integer> bestGuesses(Setup setup) {
        return playedWell(setup).turns().stream().map(Turn::guess).toList();
    }
}
