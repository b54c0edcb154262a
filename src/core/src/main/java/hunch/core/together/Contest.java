package hunch.core.together;

import hunch.core.guess.Scale;
import java.util.List;
import java.util.Optional;

/** A match of hide and seek, or between teams, as it stands between rounds. It has a name for each side. */
public record Contest(List<String> names, SecretRules rules, Standings standings) {
    public Contest {
        names = List.copyOf(names);
    }

    public Contest with(Standings next) {
        return new Contest(names, rules, next);
    }

    /** Returns who makes a guess, counted from 0, of the next round. */
    public String guesser(int turn) {
        return names.get(standings.guesser(turn));
    }

    /** Returns whether the hider answers for themselves. Words and tickets are too easy to compare wrongly. */
    public boolean isRefereed() {
        return standings instanceof SeekStandings
                && rules instanceof SecretRules.Guessing guessing
                && guessing.rules().scale().kind() != Scale.Kind.WORD;
    }

    /** Returns who hides the secret of the next round. Between teams, Hunch does. */
    public Optional<String> hider() {
        return standings instanceof SeekStandings ? Optional.of(names.get(1 - standings.guesser(0))) : Optional.empty();
    }
}
