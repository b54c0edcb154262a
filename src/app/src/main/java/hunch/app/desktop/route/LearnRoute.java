package hunch.app.desktop.route;

/** Lessons, puzzles and Hunch guessing. */
public non-sealed interface LearnRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {}
}
