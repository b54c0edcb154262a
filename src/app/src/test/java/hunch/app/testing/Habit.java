package hunch.app.testing;

import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.coach.Coach;
import hunch.core.guess.Candidates;
import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import java.util.List;
import java.util.Set;

/** Ways in which pupils guess, and the hand-ins that come of them. */
public enum Habit {
    HALVES,
    COUNTS_UP,
    IGNORES_ANSWERS,
    LEANS_LOW;

    public static final Assignment CLASSIC = new Assignment(Fixtures.NUMBER, 3, false, 4711);

    public HandIn play(Assignment assignment, String name) {
        var pupil = PlayerName.of(name);
        return new HandIn(
                assignment,
                pupil,
                assignment.setups(pupil).stream().map(this::play).toList(),
                Set.of());
    }

    public String line(String name) {
        return play(CLASSIC, name).line();
    }

    /** All that was typed to play a hand-in's rounds. */
    public static List<String> typed(HandIn handIn) {
        return handIn.rounds().stream()
                .flatMap(round ->
                        round.turns().stream().map(turn -> round.rules().scale().label(turn.guess())))
                .toList();
    }

    private Round play(Setup setup) {
        Round round = Round.start(setup);
        while (!round.isOver()) {
            round = round.play(guess(round));
        }
        return round;
    }

    private int guess(Round round) {
        Candidates left = round.candidates();
        return switch (this) {
            case HALVES -> Coach.advise(round).hint();
            case COUNTS_UP -> left.get(0);
            case LEANS_LOW -> left.get(left.count() / 5);
            case IGNORES_ANSWERS ->
                (9 + 7 * round.turns().size()) % round.rules().scale().size();
        };
    }
}
