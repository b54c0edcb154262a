package hunch.app.ui.screen.learn;

/** How one stop on the way looks: a step of a path, a task of a lesson, or a puzzle of a set. */
public enum StepState {
    DONE,
    MISSED,
    NEXT,
    AHEAD
}
