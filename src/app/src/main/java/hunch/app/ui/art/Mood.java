package hunch.app.ui.art;

/** How an opponent feels. Needs no toolkit, so a view-model may choose it. */
public enum Mood {
    CALM,
    THINKING,
    SMUG,
    WORRIED,
    CAUGHT,
    BEATEN,
    HAPPY,
    SORRY
}
