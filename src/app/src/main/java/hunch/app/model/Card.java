package hunch.app.model;

import hunch.core.guess.Scale;

/** The home cards on which an unfinished game can wait, one each. */
public enum Card {
    NUMBER,
    LETTER,
    DAILY,
    CODE;

    public static Card of(Scale.Kind kind) {
        return kind == Scale.Kind.NUMBER ? NUMBER : LETTER;
    }
}
