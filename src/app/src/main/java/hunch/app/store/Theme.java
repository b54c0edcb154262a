package hunch.app.store;

/** The player's choice of colours. */
public enum Theme {
    SYSTEM,
    LIGHT,
    DARK
}
