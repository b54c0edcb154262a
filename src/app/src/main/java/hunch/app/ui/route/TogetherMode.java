package hunch.app.ui.route;

/** The ways to play together that start by asking who takes part. */
public enum TogetherMode {
    SEEK,
    TEAMS,
    DRAW
}
