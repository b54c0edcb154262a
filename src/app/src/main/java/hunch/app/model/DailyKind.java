package hunch.app.model;

import hunch.core.guess.Scale;

/** The challenges that each day has. */
public enum DailyKind {
    LIAR,
    WORD,
    DETECTIVE;

    /** The daily that is played on this kind of scale. */
    public static DailyKind of(Scale.Kind scale) {
        return scale == Scale.Kind.WORD ? WORD : LIAR;
    }
}
