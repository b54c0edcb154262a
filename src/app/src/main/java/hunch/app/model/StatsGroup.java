package hunch.app.model;

import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;

/** Rounds that the statistics keep together: one game and opponent, classic or changed rules, the dailies aside. */
public record StatsGroup(Scale.Kind kind, Host host, boolean classic) {
    /** Classic means the classic range, with the guesses that this host gives there unless told otherwise. */
    public static StatsGroup of(Rules rules) {
        Scale.Kind kind = rules.scale().kind();
        Rules usual = Rules.classic(kind);
        boolean classic = rules.inCurrentEdition().scale().equals(usual.scale())
                && rules.guesses()
                        == Math.max(usual.guesses(), Coach.prospect(rules).needed());
        return new StatsGroup(kind, rules.host(), classic);
    }
}
