package hunch.app.model;

/** The player's choice of colours. */
public enum Theme {
    SYSTEM,
    LIGHT,
    DARK
}
