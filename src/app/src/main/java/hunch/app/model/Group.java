package hunch.app.model;

import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.util.List;

/** The rounds that the statistics keep together: one game and opponent, under classic or under changed rules. */
public record Group(Scale.Kind kind, Host host, boolean classic) {
    public static final String CONDITION = "state <> 'waiting' AND game = ? AND host = ? AND classic = ?";

    /** Classic means the classic range, with the guesses that this host gives there unless told otherwise. */
    public static Group of(Rules rules) {
        Scale.Kind kind = rules.scale().kind();
        Scale classic = Rules.classic(kind).scale();
        return new Group(kind, rules.host(), rules.equals(Coach.justEnough(classic, rules.host())));
    }

    public List<Object> values() {
        return List.of(Stored.name(kind), Stored.name(host), classic);
    }
}
