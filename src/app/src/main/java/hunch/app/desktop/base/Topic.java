package hunch.app.desktop.base;

import hunch.core.guess.Scale;

/** The pages of "How to play". */
public enum Topic {
    NUMBER,
    LETTER,
    LOTTO,
    COACH,
    OPPONENTS,
    KEYS;

    public static Topic of(Scale.Kind kind) {
        return kind == Scale.Kind.NUMBER ? NUMBER : LETTER;
    }
}
