package hunch.app.desktop.learn;

/** How one stop on the way looks: a step of a path, a task of a lesson, or a puzzle of a set. */
public enum Stop {
    DONE,
    MISSED,
    NEXT,
    AHEAD
}
